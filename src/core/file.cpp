#include "native_file.hpp"
#include "pack_reader.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cstdio>

namespace loam {
namespace {

using detail::FileKind;
using detail::last_error;

}  // namespace

Result<Bytes> detail::read_range(std::string_view path, std::uint64_t offset, std::size_t size) {
    const auto file = open_to_read(path);
    if (!file) return fail("{}: cannot read: {}", path, file.error().message());
    if (offset + size > size_on_disk(path).value_or(0))
        return fail("{}: the file is cut short", path);
    if (const Result<> room = check_memory(path, size); !room) return fail(room.error());
    Bytes bytes(size);
    if (size > 0 && (std::fseek(file->get(), static_cast<long>(offset), SEEK_SET) != 0 ||
                     std::fread(bytes.data(), 1, size, file->get()) != size))
        return fail("{}: cannot read: {}", path, last_error().message());
    return bytes;
}

Result<Bytes> read_bytes(std::string_view path, std::size_t limit) {
    if (const auto packed = detail::PackPath::of(path); packed && !packed->inside.empty())
        return packed->read(limit);

    const auto too_large = [&] {
        return fail("{}: the file is larger than the limit of {} bytes", path, limit);
    };
    const auto file = detail::open_to_read(path);
    if (!file) return fail("{}: cannot read: {}", path, file.error().message());

    const std::optional<std::uint64_t> size = detail::size_on_disk(path);  // A pipe has none.
    if (size && *size > limit) return too_large();

    // One byte more than expected, so that the first read already meets the end.
    std::size_t wanted = size ? static_cast<std::size_t>(*size) + 1 : 4096;
    Bytes bytes;
    std::size_t filled = 0;
    while (filled == bytes.size()) {
        if (const Result<> room = check_memory(path, wanted); !room) return fail(room.error());
        bytes.resize(wanted);
        filled += std::fread(bytes.data() + filled, 1, bytes.size() - filled, file->get());
        if (filled > limit) return too_large();
        wanted = filled + std::min(filled, limit - filled) + 1;
    }
    if (std::ferror(file->get()) != 0)
        return fail("{}: cannot read: {}", path, last_error().message());
    bytes.resize(filled);
    return bytes;
}

Result<std::string> read_text(std::string_view path) {
    return read_bytes(path, limits::text_file_bytes).and_then([&](const Bytes& bytes) {
        return decode_text(bytes, path);
    });
}

Result<> write_bytes(std::string_view path, std::span<const std::byte> bytes) {
    if (const std::error_code error = detail::replace_file(path, bytes))
        return fail("{}: cannot write: {}", path, error.message());
    return {};
}

Result<> write_text(std::string_view path, std::string_view text) {
    return write_bytes(path, std::as_bytes(std::span(text)));
}

Result<> remove_file(std::string_view path) {
    if (const std::error_code error = detail::remove_from_disk(path))
        return fail("{}: cannot remove: {}", path, error.message());
    return {};
}

Result<> create_folder(std::string_view path) {
    if (const std::error_code error = detail::create_folders(path))
        return fail("{}: cannot create the folder: {}", path, error.message());
    return {};
}

bool is_folder(std::string_view path) {
    if (const auto packed = detail::PackPath::of(path))
        return packed->inside.empty() || !packed->files().empty();
    return detail::kind_of_file(path) == FileKind::folder;
}

Result<> check_writable(std::string_view path) {
    const FileKind old = detail::kind_of_file(path);
    if (old == FileKind::folder) return fail("{}: cannot write: it is a folder", path);
    if (old == FileKind::other) return {};

    if (const std::error_code error = detail::try_creating_beside(path))
        return fail("{}: cannot write: {}", path, error.message());
    return {};
}

bool file_exists(std::string_view path) {
    if (const auto packed = detail::PackPath::of(path)) return packed->is_file() || is_folder(path);
    return detail::kind_of_file(path) != FileKind::none;
}

std::string file_extension(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos || dot == 0 ? std::string{} : to_lower(name.substr(dot));
}

}  // namespace loam
