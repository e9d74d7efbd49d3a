// Holds the source files to the borders between modules.

#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <filesystem>
#include <map>
#include <set>
#include <sstream>

namespace loam {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

const fs::path root = LOAM_SOURCE_DIR;

std::map<std::string, Names> declared_uses() {
    std::map<std::string, Names> modules;
    for (const std::string_view line : split_lines(LOAM_MODULES)) {
        std::istringstream words{std::string(line)};
        std::string name;
        words >> name;
        modules[name] = {std::istream_iterator<std::string>(words), {}};
    }
    return modules;
}

/// What the module uses, and what those use in turn.
Names reachable_from(const std::string& module) {
    const std::map<std::string, Names> uses = declared_uses();
    Names reached;
    for (std::vector<std::string> next{module}; !next.empty();) {
        const std::string name = next.back();
        next.pop_back();
        for (const std::string& used : uses.at(name))
            if (reached.insert(used).second) next.push_back(used);
    }
    return reached;
}

struct SourceFile {
    std::string path;  // From the root.
    std::string text;
    std::vector<std::string> includes;
};

std::vector<SourceFile> sources_in(std::initializer_list<std::string> folders) {
    std::vector<SourceFile> files;
    for (const std::string& folder : folders) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / folder)) {
            if (entry.path().extension() != ".hpp" && entry.path().extension() != ".cpp") continue;
            SourceFile& file = files.emplace_back();
            file.path = entry.path().lexically_relative(root).generic_string();
            file.text = test::must(read_text(entry.path().string()));
            for (const std::string_view line : split_lines(file.text))
                if (line.starts_with("#include "))
                    file.includes.emplace_back(line.substr(10, line.find_first_of(">\"", 10) - 10));
        }
    }
    EXPECT_FALSE(files.empty());
    return files;
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes,
                               [&](std::string_view prefix) { return text.starts_with(prefix); });
}

TEST(Layering, AModuleIncludesOnlyWhatItDeclaresAndNoneReachesItself) {
    for (const auto& [module, uses] : declared_uses()) {
        Names allowed = reachable_from(module);
        EXPECT_TRUE(allowed.insert(module).second) << module << " is in a cycle";
        for (const SourceFile& file : sources_in({"src/" + module, "include/loam/" + module})) {
            for (const std::string& header : file.includes) {
                const fs::path neighbour =
                    (fs::path(file.path).parent_path() / header).lexically_normal();
                const bool permitted =
                    header.starts_with("loam/")
                        ? allowed.contains(header.substr(5, header.find('/', 5) - 5))
                        : !header.starts_with("../") ||
                              neighbour.generic_string().starts_with("src/" + module + "/");
                EXPECT_TRUE(permitted) << file.path << " includes " << header;
            }
        }
    }
}

TEST(Layering, TheSimulationLinksNoWindow) {
    for (const char* module :
         {"core", "ecs", "sim", "media", "assets", "collide", "path", "sand", "tiles", "floors"})
        EXPECT_FALSE(reachable_from(module).contains("platform")) << module;
}

TEST(Layering, PublicHeadersShowNoPrivateOrHeavyLibrary) {
    for (const SourceFile& file : sources_in({"include"}))
        for (const std::string& header : file.includes)
            EXPECT_FALSE(
                starts_with_any(header, {"SDL", "GL", "CLI/", "nlohmann", "png", "vorbis", "ogg",
                                         "ft2build", "freetype", "hb", "xxhash", "hwy",
                                         "filesystem", "chrono", "ranges", "fmt/format"}))
                << file.path << " includes " << header;
}

TEST(Layering, OnlyThePlatformAndFilesKnowTheOperatingSystem) {
    for (const SourceFile& file : sources_in({"src", "include", "games", "examples"})) {
        if (starts_with_any(file.path,
                            {"src/platform/", "src/core/file.cpp", "src/core/file_writing.cpp"}))
            continue;
        for (const std::string& header : file.includes)
            EXPECT_FALSE(starts_with_any(
                header, {"SDL", "unistd.h", "fcntl.h", "sys/", "pthread.h", "windows.h"}))
                << file.path << " includes " << header;
    }
}

// Modules share their namespaces, and a linker silently mixes up two types of one name.
TEST(Layering, NoTwoHeadersDefineATypeOfTheSameName) {
    std::map<std::string, std::string> homes;
    for (const SourceFile& file : sources_in({"src", "include"})) {
        if (!file.path.ends_with(".hpp")) continue;
        for (const std::string_view line : split_lines(file.text)) {
            const bool defines = starts_with_any(line, {"struct ", "class ", "enum "}) &&
                                 line.find('{') != std::string_view::npos;
            if (!defines) continue;
            std::istringstream words{std::string(line)};
            std::string name;
            while (words >> name && (name == "struct" || name == "class" || name == "enum")) {
            }
            EXPECT_EQ(homes.try_emplace(name, file.path).first->second, file.path) << name;
        }
    }
}

TEST(Layering, GamesUseOnlyThePublicApi) {
    for (const SourceFile& file : sources_in({"games", "examples"}))
        EXPECT_FALSE(file.text.find("detail::") != std::string::npos ||
                     file.text.find("/detail/") != std::string::npos)
            << file.path;
}

TEST(Layering, NeitherTheEngineNorAToolNamesAGame) {
    for (const SourceFile& file : sources_in({"src", "include", "tools/editor", "tools/loam"})) {
        const std::string text = to_lower(file.text);
        const bool about_fonts = text.find("ascent") != std::string::npos;
        for (const fs::directory_entry& game : fs::directory_iterator(root / "games")) {
            const std::string name = game.path().filename().string();
            if (name == "descent" && about_fonts) continue;
            EXPECT_EQ(text.find(name), std::string::npos) << file.path << " names " << name;
        }
    }
}

TEST(Layering, AnExampleIsReadInOneSitting) {
    for (const SourceFile& file : sources_in({"examples"}))
        EXPECT_LT(split_lines(file.text).size(), 150U) << file.path;
}

}  // namespace
}  // namespace loam
