#include "asset_pack.hpp"

#include "asset_kind.hpp"
#include "inspect.hpp"
#include "map_assets.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/pack.hpp>
#include <loam/media/png.hpp>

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

}  // namespace

Result<std::string> pack_assets(const std::string& folder, const std::string& pack) {
    const Result<std::vector<std::string>> names = list_visible_files(folder);
    if (!names) return fail(names.error());

    std::vector<PackedFile> files;
    std::size_t total = 0;
    for (const std::string& name : *names) {
        if (file_extension(name) == ".pack") continue;  // The last run's, perhaps.
        Result<Bytes> bytes = prepare(folder, name);
        if (!bytes) return fail(bytes.error());
        total += bytes->size();
        files.push_back({name, std::move(*bytes)});
    }
    const std::size_t count = files.size();
    return write_pack(pack, std::move(files))
        .and_then([&] { return read_bytes(pack); })
        .map([&](const Bytes& written) {
            return format_text("{}: {} file{}, {} bytes packed into {}\n", pack, count,
                               count == 1 ? "" : "s", total, written.size());
        });
}

}  // namespace loam::tool
