#pragma once

#include <loam/core/file.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace loam::detail {

/// The packets of one Vorbis stream of an Ogg file.
struct OggStream {
    struct Packet {
        std::size_t end = 0;  ///< In `bytes`.
        /// For the last to end on a page: the stream's position in frames after it. Otherwise -1.
        std::int64_t position = -1;
    };

    Bytes bytes;
    std::vector<Packet> packets;

    /// Empty past the last.
    [[nodiscard]] std::span<const std::byte> packet(std::size_t index) const;
};

/// Those that follow one another in the file, of which there is at least one. Streams of other
/// kinds are passed over.
[[nodiscard]] Result<std::vector<OggStream>> read_ogg_streams(std::span<const std::byte> file);

}  // namespace loam::detail
