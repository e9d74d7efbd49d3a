#include "ogg_packets.hpp"

#include "../sound_formats.hpp"

#include <boost/crc.hpp>

#include <cstring>
#include <optional>

namespace loam::detail {
namespace {

struct OggPage {
    /// The header ends in the number of segments, and their sizes follow it.
    static constexpr std::size_t header_size = 27;
    static constexpr std::size_t checksum_at = 22;

    std::span<const std::byte> whole;
    std::span<const std::byte> segment_sizes;
    std::span<const std::byte> body;

    /// Nothing if the bytes end inside it.
    static std::optional<OggPage> at_start_of(std::span<const std::byte> bytes) {
        if (bytes.size() < header_size) return {};
        const auto segments = std::to_integer<std::size_t>(bytes[header_size - 1]);
        if (bytes.size() < header_size + segments) return {};
        const std::span<const std::byte> sizes = bytes.subspan(header_size, segments);
        std::size_t size = header_size + segments;
        for (const std::byte segment : sizes) size += std::to_integer<std::size_t>(segment);
        if (bytes.size() < size) return {};
        return OggPage{bytes.first(size), sizes, bytes.first(size).subspan(header_size + segments)};
    }

    template <class Number>
    [[nodiscard]] Number field(std::size_t offset) const {
        Number number{};
        std::memcpy(&number, &whole[offset], sizeof number);
        return number;
    }
    [[nodiscard]] bool starts_a_stream() const { return (field<std::uint8_t>(5) & 2) != 0; }
    [[nodiscard]] std::int64_t position() const { return field<std::int64_t>(6); }
    [[nodiscard]] std::uint32_t serial() const { return field<std::uint32_t>(14); }

    [[nodiscard]] bool is_intact() const {
        constexpr std::uint32_t blank = 0;
        boost::crc_optimal<32, 0x04c11db7> crc;
        crc.process_bytes(whole.data(), checksum_at);
        crc.process_bytes(&blank, sizeof blank);
        crc.process_block(&whole[checksum_at + sizeof blank], whole.data() + whole.size());
        return crc.checksum() == field<std::uint32_t>(checksum_at);
    }

    /// A segment of less than 255 bytes ends a packet.
    void add_to(OggStream& stream) const {
        const std::size_t packets_before = stream.packets.size();
        std::size_t end = stream.bytes.size();
        stream.bytes.insert(stream.bytes.end(), body.begin(), body.end());
        for (const std::byte segment : segment_sizes) {
            end += std::to_integer<std::size_t>(segment);
            if (segment != std::byte{255}) stream.packets.push_back({.end = end});
        }
        if (stream.packets.size() > packets_before) stream.packets.back().position = position();
    }
};

}  // namespace

std::span<const std::byte> OggStream::packet(std::size_t index) const {
    if (index >= packets.size()) return {};
    return std::span(bytes)
        .first(packets[index].end)
        .subspan(index > 0 ? packets[index - 1].end : 0);
}

Result<std::vector<OggStream>> read_ogg_streams(std::span<const std::byte> file) {
    std::vector<OggStream> streams;
    std::optional<std::uint32_t> serial;
    for (std::size_t at = 0; at < file.size();) {
        // Some programs put a tag of their own around the pages.
        if (!has_tag(file, at, "OggS")) {
            ++at;
            continue;
        }
        const std::optional<OggPage> page = OggPage::at_start_of(file.subspan(at));
        if (!page) return fail("cut short inside an Ogg page");
        at += page->whole.size();
        if (!page->is_intact()) return fail("damaged before byte {}", at);
        if (page->starts_a_stream() && has_tag(page->body, 0, "\x01vorbis")) {
            streams.emplace_back();
            serial = page->serial();
        }
        if (page->serial() == serial) page->add_to(streams.back());
    }
    if (streams.empty()) return fail("not an Ogg Vorbis file");
    return streams;
}

}  // namespace loam::detail
