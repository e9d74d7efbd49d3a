#include "shader_check.hpp"

#include "asset_kind.hpp"
#include "render/gl/shader_source.hpp"

#include <loam/core/folder.hpp>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <random>

namespace loam::tool {
namespace {

#ifdef _WIN32
constexpr std::string_view validator = "glslangValidator.exe";
constexpr char path_separator = ';';

std::string shell_word(const std::string& text) {
    return '"' + text + '"';
}
#else
constexpr std::string_view validator = "glslangValidator";
constexpr char path_separator = ':';

std::string shell_word(const std::string& text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + '\'';
}
#endif

/// Turns the validator's "ERROR: 0:12: ..." into what editors can jump to. Later versions put the
/// name of the file that they were given, `copy`, in place of the 0.
std::string mistakes_in(std::string_view log, std::string_view copy, std::string_view path) {
    const std::array starts{std::string("ERROR: 0:"), format_text("ERROR: {}:", copy)};
    std::string located;
    std::string others;
    for (const std::string_view line : split_lines(log)) {
        if (trim(line).empty() || line == copy ||
            line.find("compilation terminated") != std::string::npos)
            continue;
        others += format_text("\n{}", line);
        for (const std::string& start : starts)
            if (line.starts_with(start))
                located += format_text("\n{}:{}", path, trim(line.substr(start.size())));
    }
    return located.empty() ? others : located;
}

Result<> validate(std::string_view source, std::string_view path) {
    std::error_code no_folder;  // Leaves the current one.
    const std::u8string folder = std::filesystem::temp_directory_path(no_folder).generic_u8string();
    // Should a kill leave files with such a name, a later write to the folder removes them.
    const std::string shader = format_text(
        "{}/.loam-{:08x}.tmp.frag", no_folder ? "." : std::string(folder.begin(), folder.end()),
        std::random_device{}());
    const std::string log_path = shader + ".log";
    if (Result<> written = write_text(shader, detail::fragment_source(GlProfile::es3, source));
        !written)
        return written;

    // Linking is what notices a missing `shade`. No asset's name or text is in the command.
    const std::string command =
        format_text("{} -l {} >{} 2>&1", validator, shell_word(shader), shell_word(log_path));
    const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
    const std::string log = read_text(log_path).value_or("glslangValidator did not run");
    Result<> tidied = remove_file(shader).and_then([&] { return remove_file(log_path); });
    if (status != 0)
        return fail("{}: the shader does not compile:{}", path, mistakes_in(log, shader, path));
    return tidied;
}

}  // namespace

bool has_shader_validator() {
    const char* const variable = std::getenv("PATH");
    for (std::string_view rest = variable != nullptr ? variable : ""; !rest.empty();) {
        const std::string_view folder = rest.substr(0, rest.find(path_separator));
        if (file_exists(format_text("{}/{}", folder, validator))) return true;
        rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
    }
    return false;
}

Result<> check_shader(const std::string& path) {
    const Result<std::string> source = read_text(path);
    if (!source) return fail(source.error());
    if (source->find("shade") == std::string::npos)
        return fail("{}: a shader must define vec4 shade(vec4 color, vec2 uv)", path);
    return has_shader_validator() ? validate(*source, path) : Result<>{};
}

Result<> check_shaders_in(std::string_view folder) {
    const Result<std::vector<std::string>> files = list_visible_files(folder);
    if (!files) return fail(files.error());
    for (const std::string& file : *files) {
        if (asset_kind(file) != AssetKind::shader) continue;
        if (Result<> sound = check_shader(format_text("{}/{}", folder, file)); !sound) return sound;
    }
    return {};
}

}  // namespace loam::tool
