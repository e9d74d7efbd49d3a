#include "asset_file.hpp"

#include <loam/core/file.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/out_of_memory.hpp>

namespace loam::detail {

std::uint64_t with_stamps_of(std::span<const SideFile> files, std::uint64_t stamp) {
    for (const SideFile& file : files)
        stamp = hash_bytes(std::as_bytes(std::span(&stamp, 1)), file_stamp(file.path));
    return stamp;
}

LoadedFile load_file(const ErasedLoader& loader, const std::string& path) {
    // Taken first, so that a write during the read shows as a change afterward.
    const std::uint64_t stamp = file_stamp(path);
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return {fail(bytes.error()), stamp};
    if (!loader.decode)
        return {fail("{}: a {} cannot be a file of its own", path, loader.name), stamp};
    LoadedFile file{unless_out_of_memory(path, [&] { return loader.decode(*bytes, path); }), stamp,
                    hash_bytes(*bytes)};
    if (!file.asset || !loader.side_files) return file;

    for (std::string& side : loader.side_files(*file.asset)) {
        const Result<Bytes> contents = read_bytes(side);
        file.side_files.push_back({std::move(side), contents ? hash_bytes(*contents) : 0});
    }
    file.stamp = with_stamps_of(file.side_files, stamp);
    return file;
}

}  // namespace loam::detail
