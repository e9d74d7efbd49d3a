#include "asset_file.hpp"

#include <loam/core/file.hpp>
#include <loam/core/hash.hpp>

namespace loam::detail {

LoadedFile load_file(const ErasedLoader& loader, const std::string& path) {
    // Taken first, so that a write during the read shows as a change afterward.
    const std::uint64_t stamp = file_stamp(path);
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return {fail(bytes.error()), stamp};
    if (!loader.decode)
        return {fail("{}: a {} cannot be a file of its own", path, loader.name), stamp};
    return {loader.decode(*bytes, path), stamp, hash_bytes(*bytes)};
}

}  // namespace loam::detail
