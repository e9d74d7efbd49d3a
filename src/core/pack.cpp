// docs/formats.md describes the format.

#include "native_file.hpp"
#include "pack_reader.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/compress.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/pack.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <map>
#include <mutex>

namespace loam {
namespace {

constexpr std::string_view signature = "loampack";
constexpr std::string_view extension = ".pack";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t header_size = 24;

struct Entry {
    std::uint64_t offset = 0;
    std::size_t stored_size = 0;  ///< Equal to `size` for a file that is not compressed.
    std::size_t size = 0;
    std::uint64_t hash = 0;
};

using Index = std::map<std::string, Entry, std::less<>>;

Result<Index> parse_index(std::string_view path, const Bytes& table, std::uint64_t file_size) {
    Index index;
    BinaryReader reader(table);
    std::uint64_t offset = header_size + table.size();
    while (reader.ok() && !reader.remaining().empty()) {
        const std::string_view name = reader.read_text();
        const std::uint64_t stored_size = reader.read_count();
        const std::uint64_t size = reader.read_count();
        if (size > limits::binary_file_bytes || stored_size > size)
            reader.reject("a file is too large");
        index[std::string(name)] = {offset, static_cast<std::size_t>(stored_size),
                                    static_cast<std::size_t>(size), reader.read<std::uint64_t>()};
        offset += stored_size;
    }
    if (const Result<> read = reader.status(path); !read) return fail(read.error());
    if (offset > file_size)
        return fail("{}: the pack is cut short; it has {} of {} bytes", path, file_size, offset);
    return index;
}

Result<Index> read_index(std::string_view path) {
    const std::uint64_t file_size = detail::size_on_disk(path).value_or(0);
    const Result<Bytes> header =
        detail::read_range(path, 0, file_size < header_size ? 0 : header_size);
    if (!header) return fail(header.error());
    BinaryReader reader(*header);
    if (!std::ranges::equal(reader.read_raw(signature.size()), std::as_bytes(std::span(signature))))
        return fail("{}: not a pack; `loam pack` makes one", path);
    if (const auto version = reader.read<std::uint32_t>(); version != format_version)
        return fail("{}: found version {}; this program reads version {}", path, version,
                    format_version);

    const auto table_size = reader.read<std::uint32_t>();
    const auto hash = reader.read<std::uint64_t>();
    const Result<Bytes> table = detail::read_range(path, header_size, table_size);
    if (!table) return fail(table.error());
    if (hash_bytes(*table) != hash) return fail("{}: the pack's list of files is damaged", path);
    return parse_index(path, *table, file_size);
}

/// Read once for each state of the file, since every asset asks.
Result<std::shared_ptr<const Index>> index_of(const std::string& path) {
    struct Known {
        std::uint64_t stamp = 0;
        std::shared_ptr<const Index> index;
    };
    static std::mutex mutex;
    static std::map<std::string, Known> packs;

    const std::scoped_lock lock(mutex);
    Known& known = packs[path];
    const std::uint64_t stamp = file_stamp(path);
    if (known.index && known.stamp == stamp) return known.index;
    return read_index(path).map([&](Index&& index) {
        known = {stamp, std::make_shared<const Index>(std::move(index))};
        return known.index;
    });
}

}  // namespace

Result<> write_pack(std::string_view path, std::vector<PackedFile> files) {
    if (file_extension(path) != extension)
        return fail("{}: a pack's name must end in {}", path, extension);
    std::ranges::sort(files, {}, &PackedFile::path);
    if (const auto twin = std::ranges::adjacent_find(files, {}, &PackedFile::path);
        twin != files.end())
        return fail("{}: two files are called {}", path, twin->path);

    BinaryWriter table;
    for (auto& [name, bytes] : files) {
        Bytes compressed = compress_bytes(bytes, 9);
        table.write_text(name);
        table.write_count(std::min(compressed.size(), bytes.size()));
        table.write_count(bytes.size());
        table.write(hash_bytes(bytes));
        if (compressed.size() < bytes.size()) bytes = std::move(compressed);
    }

    BinaryWriter pack;
    pack.write_raw(signature.data(), signature.size());
    pack.write(format_version);
    pack.write(static_cast<std::uint32_t>(table.bytes().size()));
    pack.write(hash_bytes(table.bytes()));
    pack.write_raw(table.bytes().data(), table.bytes().size());
    for (const auto& [name, bytes] : files) pack.write_raw(bytes.data(), bytes.size());
    if (pack.bytes().size() > limits::binary_file_bytes)
        return fail("{}: the pack is larger than the limit of {} bytes", path,
                    limits::binary_file_bytes);
    return write_bytes(path, pack.bytes());
}

Result<std::vector<std::string>> list_pack(std::string_view path) {
    const detail::PackPath root{std::string(path)};
    return index_of(root.pack).map([&](const auto& /*index*/) { return root.files(); });
}

namespace detail {

std::optional<PackPath> PackPath::of(std::string_view path) {
    for (std::size_t end = 0; end < path.size();) {
        end = std::min(path.find_first_of("/\\", end + 1), path.size());
        const std::string_view pack = path.substr(0, end);
        if (file_extension(pack) != extension || !size_on_disk(pack)) continue;
        std::string inside = normalized_path(path.substr(std::min(end + 1, path.size())));
        if (inside.ends_with('/')) inside.pop_back();
        return PackPath{std::string(pack), inside == "." ? "" : inside};
    }
    return std::nullopt;
}

bool PackPath::is_file() const {
    const auto index = index_of(pack);
    return index && (*index)->contains(inside);
}

std::vector<std::string> PackPath::files() const {
    std::vector<std::string> found;
    const auto index = index_of(pack);
    if (!index) return found;
    const std::string folder = inside.empty() ? "" : inside + '/';
    for (auto entry = (*index)->lower_bound(folder);
         entry != (*index)->end() && entry->first.starts_with(folder); ++entry)
        found.push_back(entry->first.substr(folder.size()));
    return found;
}

Result<Bytes> PackPath::read(std::size_t limit) const {
    const auto index = index_of(pack);
    if (!index) return fail(index.error());
    const auto found = (*index)->find(inside);
    if (found == (*index)->end())
        return fail("{}/{}: cannot read: the pack has no such file", pack, inside);
    const Entry& entry = found->second;
    if (entry.size > limit)
        return fail("{}/{}: the file is larger than the limit of {} bytes", pack, inside, limit);

    const std::uint64_t unpacked = entry.stored_size < entry.size ? entry.size : 0;
    Result<Bytes> bytes =
        check_memory(format_text("{}/{}", pack, inside), entry.stored_size + unpacked)
            .and_then([&] { return read_range(pack, entry.offset, entry.stored_size); });
    if (!bytes) return bytes;
    if (entry.stored_size < entry.size) bytes = decompress_bytes(*bytes, entry.size);
    if (bytes && hash_bytes(*bytes) == entry.hash) return bytes;
    return fail("{}/{}: this part of the pack is damaged", pack, inside);
}

}  // namespace detail
}  // namespace loam
