// Beast's port of zlib, because it is all headers and so builds for the browser too.

#include <loam/core/assert.hpp>
#include <loam/core/compress.hpp>

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>

#include <algorithm>

namespace loam {

namespace zlib = boost::beast::zlib;

namespace {

/// Fills `bytes` as far as the stream goes, and returns how far that is.
std::size_t inflate_into(Bytes& bytes, std::span<const std::byte> stream,
                         boost::beast::error_code& error) {
    zlib::inflate_stream inflater;
    zlib::z_params progress{.next_in = stream.data(),
                            .avail_in = stream.size(),
                            .next_out = bytes.data(),
                            .avail_out = bytes.size()};
    if (!bytes.empty()) inflater.write(progress, zlib::Flush::sync, error);
    return progress.total_out;
}

}  // namespace

Bytes compress_bytes(std::span<const std::byte> bytes, int effort) {
    require(effort >= 1 && effort <= 9, "the effort of compressing goes from 1 to 9, not {}",
            effort);
    constexpr int window_bits = 15;
    constexpr int memory_level = 8;
    zlib::deflate_stream deflater;
    deflater.reset(effort, window_bits, memory_level, zlib::Strategy::normal);

    Bytes stream(deflater.upper_bound(bytes.size()) + 64);
    zlib::z_params progress{.next_in = bytes.data(),
                            .avail_in = bytes.size(),
                            .next_out = stream.data(),
                            .avail_out = stream.size()};
    boost::beast::error_code error;
    deflater.write(progress, zlib::Flush::finish, error);
    require(error == zlib::error::end_of_stream, "compressing failed: {}", error.message());
    stream.resize(progress.total_out);
    return stream;
}

Result<Bytes> decompress_bytes(std::span<const std::byte> stream, std::size_t size) {
    if (size / greatest_compression > stream.size() || size > limits::binary_file_bytes)
        return fail("{} compressed bytes cannot hold the {} that are claimed", stream.size(), size);

    Bytes bytes(size);
    boost::beast::error_code error;
    const std::size_t filled = inflate_into(bytes, stream, error);
    if (filled == size) return bytes;

    const bool ran_out =
        !error || error == zlib::error::end_of_stream || error == zlib::error::need_buffers;
    return ran_out ? fail("the compressed data ends after {} of {} bytes", filled, size)
                   : fail("the compressed data is damaged: {}", error.message());
}

Result<Bytes> decompress_whole(std::span<const std::byte> stream, std::size_t limit) {
    Bytes bytes(std::min(stream.size() + 1, limit / greatest_compression) * greatest_compression);
    boost::beast::error_code error;
    bytes.resize(inflate_into(bytes, stream, error));
    if (error != zlib::error::end_of_stream)
        return fail("the compressed data is damaged, or holds more than {} bytes", limit);
    return bytes;
}

std::uint32_t adler32(std::span<const std::byte> bytes) {
    constexpr std::uint32_t modulus = 65521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    constexpr std::size_t longest_run = 5552;  // Before `high` could overflow.
    while (!bytes.empty()) {
        const std::size_t run = bytes.size() < longest_run ? bytes.size() : longest_run;
        for (const std::byte byte : bytes.first(run))
            high += low += std::to_integer<std::uint32_t>(byte);
        low %= modulus;
        high %= modulus;
        bytes = bytes.subspan(run);
    }
    return high << 16 | low;
}

}  // namespace loam
