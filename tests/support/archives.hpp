#pragma once

// The wrapping of saves and replays, for tests that change what lies under the checksum.

#include <loam/core/binary.hpp>
#include <loam/core/compress.hpp>

namespace loam::test {

/// What a sound archive holds, before it was compressed.
inline Bytes payload_of(std::span<const std::byte> archive) {
    BinaryReader header(archive);
    std::ignore = header.read_raw(5);
    std::ignore = header.read_text();
    std::ignore = header.read_raw(20);
    const auto size = header.read<std::uint64_t>();
    return decompress_bytes(header.remaining(), size).value();
}

inline Bytes archive_of(std::string_view kind, std::span<const std::byte> payload,
                        std::uint32_t version = 1) {
    BinaryWriter packed;
    packed.write(std::uint64_t{payload.size()});
    const Bytes stream = compress_bytes(payload, 1);
    packed.write_raw(stream.data(), stream.size());
    BinaryWriter file;
    file.write_raw("\x89LOAM", 5);
    file.write_text(kind);
    file.write(version);
    file.write(std::uint64_t{packed.bytes().size()});
    file.write(hash_bytes(packed.bytes()));
    file.write_raw(packed.bytes().data(), packed.bytes().size());
    return {file.bytes().begin(), file.bytes().end()};
}

}  // namespace loam::test
