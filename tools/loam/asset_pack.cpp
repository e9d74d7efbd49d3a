#include "asset_pack.hpp"

#include "asset_kind.hpp"
#include "inspect.hpp"
#include "map_assets.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/pack.hpp>
#include <loam/media/png.hpp>

#include <algorithm>

namespace loam::tool {
namespace {

/// A broken file is refused here, where the desktop's decoders can say what is wrong with it.
Result<Bytes> prepare(const std::string& folder, const std::string& name) {
    const std::string path = format_text("{}/{}", folder, name);
    if (holds_a_map(path))
        return check_map(folder, name).and_then([&] { return map_for_pack(path); });
    if (file_extension(name) == ".tileset")
        return check_tile_set(folder, name).and_then([&] { return read_bytes(path); });
    const AssetKind kind = asset_kind(path);
    if (kind != AssetKind::unknown && kind != AssetKind::json)
        if (const Result<Json> facts = inspect(path); !facts) return fail(facts.error());

    Result<Bytes> bytes = read_bytes(path);
    // It keeps its name and so its handle: images are told apart by their contents.
    if (bytes && kind == AssetKind::image && image_format(*bytes) == ImageFormat::jpeg)
        return decode_image(*bytes, path).and_then([](const Image& image) {
            return encode_png(image);
        });
    return bytes;
}

Result<> add_folder(const std::string& folder, const std::string& prefix,
                    std::vector<PackedFile>& files) {
    const Result<std::vector<std::string>> names = list_visible_files(folder);
    if (!names) return fail(names.error());
    for (const std::string& name : *names) {
        if (file_extension(name) == ".pack") continue;  // The last run's, perhaps.
        Result<Bytes> bytes = prepare(folder, name);
        if (!bytes) return fail(bytes.error());
        files.push_back({prefix + name, std::move(*bytes)});
    }
    return {};
}

Result<> add_data_folder(const std::string& folder, std::vector<PackedFile>& files) {
    const std::string path = normalized_path(folder + '/');
    const std::string prefix = path.substr(path.rfind('/', path.size() - 2) + 1);
    if (prefix.starts_with('.') || prefix.starts_with('/'))
        return fail("{}: a data folder is packed under its name; expected a path that ends in one",
                    folder);
    if (std::ranges::any_of(files,
                            [&](const PackedFile& file) { return file.path.starts_with(prefix); }))
        return fail("{}: the pack has a folder {} already", folder, prefix);
    return add_folder(folder, prefix, files);
}

}  // namespace

Result<std::string> pack_assets(const std::string& folder, const std::string& pack,
                                const std::vector<std::string>& data) {
    std::vector<PackedFile> files;
    Result<> added = add_folder(folder, "", files);
    for (const std::string& each : data)
        if (added) added = add_data_folder(each, files);
    if (!added) return fail(added.error());

    std::size_t total = 0;
    for (const PackedFile& file : files) total += file.bytes.size();
    const std::size_t count = files.size();
    return write_pack(pack, std::move(files))
        .and_then([&] { return read_bytes(pack); })
        .map([&](const Bytes& written) {
            return format_text("{}: {} file{}, {} bytes packed into {}\n", pack, count,
                               count == 1 ? "" : "s", total, written.size());
        });
}

}  // namespace loam::tool
