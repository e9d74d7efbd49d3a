#include "asset_source.hpp"

#include <loam/core/folder.hpp>

#include <filesystem>

namespace loam::detail {
namespace {

std::string path_of_asset(const Assets& assets, std::string_view name) {
    return format_text("{}/{}", assets.folder(), name);
}

/// `write_bytes` would replace such a file all the same, since it only renames.
bool is_read_only(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::file_status status = fs::status(std::u8string(path.begin(), path.end()), ignored);
    return fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

Result<> check_asset_writable(const Assets& assets, std::string_view name) {
    if (file_extension(assets.folder()) == ".pack")
        return fail("{}: the assets are packed, so they cannot be changed; run the game from its "
                    "build folder",
                    name);
    if (is_read_only(path_of_asset(assets, name)))
        return fail("{}: the file is read-only; make it writable, and save again", name);
    return {};
}

Result<JsonEditor> open_asset(const Assets& assets, std::string_view name) {
    return read_bytes(path_of_asset(assets, name), limits::text_file_bytes)
        .and_then(
            [&](Bytes&& bytes) { return JsonEditor::open(std::move(bytes), std::string(name)); });
}

Result<> replace_asset(const Assets& assets, std::string_view name, const Bytes& original,
                       const Bytes& bytes) {
    const std::string path = path_of_asset(assets, name);
    return check_asset_writable(assets, name)
        .and_then([&] { return read_bytes(path); })
        .and_then([&](const Bytes& present) -> Result<> {
            if (present != original)
                return fail("{}: the file has changed on disk, so nothing was written", name);
            return write_bytes(path, bytes);
        });
}

Result<> create_asset(const Assets& assets, std::string_view name, std::string_view text) {
    if (normalized_path(name) != name || name.starts_with("../") || name.starts_with('/') ||
        name.find(':') != std::string_view::npos)
        return fail("{}: expected a path inside the assets folder, such as prefabs/crate.prefab",
                    name);
    const std::string path = path_of_asset(assets, name);
    if (file_exists(path))
        return fail("{}: there is such a file already; choose another name", name);
    return check_asset_writable(assets, name)
        .and_then([&] { return create_folder(path.substr(0, path.rfind('/'))); })
        .and_then([&] { return write_text(path, text); });
}

}  // namespace loam::detail
