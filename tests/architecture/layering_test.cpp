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

/// Each line has a module's name, and then what it declares.
std::map<std::string, Names> by_module(std::string_view lines) {
    std::map<std::string, Names> modules;
    for (const std::string_view line : split_lines(lines)) {
        std::istringstream words{std::string(line)};
        std::string name;
        words >> name;
        modules[name] = {std::istream_iterator<std::string>(words), {}};
    }
    return modules;
}

const std::map<std::string, Names> declared_uses = by_module(LOAM_USES);
const std::map<std::string, Names> declared_extensions = by_module(LOAM_EXTENDS);
const std::map<std::string, Names> declared_headers = by_module(LOAM_HEADERS);

/// The module that declares "loam/folder/file.hpp", or else its folder.
std::string owner_of_header(const std::string& header) {
    for (const auto& [module, headers] : declared_headers)
        if (headers.contains(header)) return module;
    return header.substr(5, header.find('/', 5) - 5);
}

/// The same for a path from the root, under src or include.
std::string owner_of_file(const std::string& path) {
    return path.starts_with("src/") ? path.substr(4, path.find('/', 4) - 4)
                                    : owner_of_header(path.substr(8));
}

/// What the module uses, and what those use in turn.
Names reachable_from(const std::string& module) {
    Names reached;
    for (std::vector<std::string> next{module}; !next.empty();) {
        const std::string name = next.back();
        next.pop_back();
        for (const std::string& used : declared_uses.at(name))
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

bool may_include(const SourceFile& file, const std::string& header) {
    const std::string module = owner_of_file(file.path);
    if (header.starts_with("loam/")) {
        const std::string owner = owner_of_header(header);
        return owner == module || reachable_from(module).contains(owner);
    }
    const std::string neighbour =
        (fs::path(file.path).parent_path() / header).lexically_normal().generic_string();
    if (header.starts_with("../")) return neighbour.starts_with("src/" + module + "/");
    if (!fs::is_regular_file(root / "src" / header)) return true;
    return file.path.starts_with("src/") &&
           declared_extensions.at(module).contains(owner_of_file("src/" + header));
}

TEST(Layering, AModuleIncludesOnlyWhatItDeclares) {
    for (const SourceFile& file : sources_in({"src", "include"})) {
        if (file.path == "include/loam/loam.hpp") continue;
        for (const std::string& header : file.includes)
            EXPECT_TRUE(may_include(file, header)) << file.path << " includes " << header;
    }
}

TEST(Layering, AnIncludeCountsForTheModuleThatOwnsTheHeader) {
    const SourceFile clip{"src/scene2d/clip.cpp"};
    EXPECT_TRUE(may_include(clip, "loam/gfx/sprite.hpp"));
    EXPECT_FALSE(may_include(clip, "loam/gfx/draw.hpp"));
    EXPECT_FALSE(may_include({"include/loam/gfx/sprite.hpp"}, "loam/gfx/draw.hpp"));
    EXPECT_TRUE(may_include({"src/light/walls.cpp"}, "render/draw_list.hpp"));
    EXPECT_FALSE(may_include({"src/light/walls.cpp"}, "particles/particle_pool.hpp"));
    EXPECT_FALSE(may_include({"src/ui/ui.cpp"}, "render/draw_list.hpp"));
}

TEST(Layering, ADeclaredHeaderExistsAndHasOneOwner) {
    for (const auto& [module, headers] : declared_headers) {
        for (const std::string& header : headers) {
            EXPECT_TRUE(fs::exists(root / "include" / header)) << header;
            EXPECT_EQ(owner_of_header(header), module) << header;
        }
    }
}

TEST(Layering, NoModuleReachesItself) {
    for (const auto& [module, uses] : declared_uses)
        EXPECT_FALSE(reachable_from(module).contains(module)) << module;
}

TEST(Layering, WhatOnlyDrawsWithAPenUsesNeitherLightNorParticles) {
    for (const char* module : {"render", "ui", "sand_draw", "tiles_draw"})
        for (const char* extension : {"light", "particles"})
            EXPECT_FALSE(reachable_from(module).contains(extension)) << module;
}

TEST(Layering, TheSimulationLinksNoWindow) {
    for (const char* module : {"core", "ecs", "sim", "media", "assets", "scene2d", "commands",
                               "collide", "physics", "path", "sand", "rubble", "tiles", "floors"})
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
        if (starts_with_any(file.path, {"src/platform/", "src/core/posix/", "src/core/windows/"}))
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
    for (const SourceFile& file : sources_in({"examples"})) {
        if (file.path.starts_with("examples/physics/")) continue;  // A playground of five scenes.
        EXPECT_LT(split_lines(file.text).size(), 150U) << file.path;
    }
}

}  // namespace
}  // namespace loam
