#include "paths.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <filesystem>
#include <fstream>
#include <random>

namespace loam::editor {
namespace {

namespace fs = std::filesystem;

fs::path native(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

}  // namespace

std::string absolute_path(std::string_view path) {
    std::error_code error;
    const fs::path whole = fs::absolute(native(normalized_path(path)), error);
    const fs::path real = fs::weakly_canonical(whole, error);
    const std::u8string name = (error ? whole : real).generic_u8string();
    const bool has_last_slash = name.size() > 1 && name.ends_with(u8'/');
    return {name.begin(), name.end() - (has_last_slash ? 1 : 0)};
}

std::string parent_of(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos) return ".";
    return std::string(path.substr(0, slash > 0 ? slash : 1));
}

std::string last_name_of(std::string_view path) {
    return std::string(path.substr(path.rfind('/') + 1));
}

Result<std::string> create_temporary_folder() {
    std::error_code error;
    const fs::path around = fs::temp_directory_path(error);
    if (error) return fail("there is no folder for temporary files: {}", error.message());
    const fs::path folder = around / format_text("loam-editor-{:08x}", std::random_device{}());
    const std::u8string name = folder.generic_u8string();
    const std::string path(name.begin(), name.end());
    if (!fs::create_directory(folder, error))
        return fail("{}: cannot create it: {}", path, error ? error.message() : "it exists");
    return absolute_path(path);
}

Result<> write_draft(std::string_view path, std::string_view text) {
    std::ofstream file(native(path), std::ios::binary);
    if (!(file << text).flush()) return fail("{}: cannot write", path);
    return {};
}

Result<> remove_folder(std::string_view path) {
    std::error_code error;
    fs::remove_all(native(path), error);
    if (error) return fail("{}: cannot remove: {}", path, error.message());
    return {};
}

Result<> copy_file(std::string_view from, std::string_view to) {
    if (Result<> made = create_folder(parent_of(to)); !made) return made;
    std::error_code error;
    fs::copy_file(native(from), native(to), error);
    if (error) return fail("{}: cannot copy it to {}: {}", from, to, error.message());
    return {};
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

}  // namespace loam::editor
