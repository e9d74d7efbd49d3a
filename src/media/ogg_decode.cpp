#include "sound_formats.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cstdio>

namespace loam {
namespace {

/// Bytes in memory, behind the callbacks that libvorbisfile reads a file with.
struct MemoryFile {
    std::span<const std::byte> bytes;
    std::size_t offset = 0;

    static std::size_t read(void* into, std::size_t size, std::size_t count, void* self) {
        MemoryFile& file = *static_cast<MemoryFile*>(self);
        const std::span<const std::byte> rest = file.bytes.subspan(file.offset);
        count = std::min(count, rest.size() / size);
        std::copy_n(rest.begin(), count * size, static_cast<std::byte*>(into));
        file.offset += count * size;
        return count;
    }

    static int seek(void* self, ogg_int64_t offset, int origin) {
        MemoryFile& file = *static_cast<MemoryFile*>(self);
        if (origin == SEEK_CUR) offset += tell(self);
        if (origin == SEEK_END) offset += std::ssize(file.bytes);
        if (offset < 0 || offset > std::ssize(file.bytes)) return -1;
        file.offset = static_cast<std::size_t>(offset);
        return 0;
    }

    static long tell(void* self) {
        return static_cast<long>(static_cast<MemoryFile*>(self)->offset);
    }
};

/// libvorbisfile takes a half-written file for a shorter one.
bool ends_inside_a_page(std::span<const std::byte> bytes) {
    // A page's header ends in the number of its segments, and their sizes follow.
    constexpr std::size_t header_size = 27;
    while (detail::has_tag(bytes, 0, "OggS")) {
        if (bytes.size() < header_size) return true;
        const auto segments = std::to_integer<std::size_t>(bytes[header_size - 1]);
        std::size_t size = header_size + segments;
        if (bytes.size() < size) return true;
        for (const std::byte segment : bytes.subspan(header_size, segments))
            size += std::to_integer<std::size_t>(segment);
        if (bytes.size() < size) return true;
        bytes = bytes.subspan(size);
    }
    return false;
}

Result<MusicStream> open_copy(std::span<const std::byte> bytes, std::string_view source) {
    if (ends_inside_a_page(bytes)) return fail("{}: cut short inside an Ogg page", source);
    if (const Result<> room = check_memory(source, bytes.size()); !room) return fail(room.error());
    return MusicStream::open({.source = std::string(source),
                              .file = std::make_shared<const Bytes>(bytes.begin(), bytes.end())});
}

}  // namespace

struct MusicStream::Decoder {
    Music music;
    MemoryFile file;
    OggVorbis_File vorbis{};

    explicit Decoder(Music opened) : music(std::move(opened)) {
        if (music.file) file.bytes = *music.file;
    }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() { ov_clear(&vorbis); }

    Result<> read_headers() {
        const ov_callbacks callbacks{MemoryFile::read, MemoryFile::seek, nullptr, MemoryFile::tell};
        const int status = ov_open_callbacks(&file, &vorbis, nullptr, 0, callbacks);
        if (status == OV_ENOTVORBIS) return fail("{}: not an Ogg Vorbis file", music.source);
        if (status != 0) return fail("{}: the Vorbis headers are damaged", music.source);

        const vorbis_info& first = *ov_info(&vorbis, 0);
        for (int link = 1; link < ov_streams(&vorbis); ++link) {
            const vorbis_info& next = *ov_info(&vorbis, link);
            if (next.rate != first.rate || next.channels != first.channels)
                return fail("{}: stream {} has another rate or other channels than the first",
                            music.source, link + 1);
        }
        music.rate = static_cast<int>(first.rate);
        music.channels = first.channels;
        music.frames = static_cast<std::size_t>(
            std::max<ogg_int64_t>(ov_pcm_total(&vorbis, /*all streams*/ -1), 0));
        return detail::check_sound_size(music.source, first.rate, first.channels, 0);
    }
};

Result<MusicStream> MusicStream::open(Music music) {
    auto decoder = std::make_unique<Decoder>(std::move(music));
    return decoder->read_headers().map([&] { return MusicStream(std::move(decoder)); });
}

MusicStream::MusicStream(std::unique_ptr<Decoder> decoder) : decoder_(std::move(decoder)) {}
MusicStream::MusicStream(MusicStream&&) noexcept = default;
MusicStream& MusicStream::operator=(MusicStream&&) noexcept = default;
MusicStream::~MusicStream() = default;

const Music& MusicStream::music() const {
    return decoder_->music;
}

Result<std::size_t> MusicStream::read(std::span<float> samples) {
    constexpr std::size_t longest_packet = 4096;
    const int channels = music().channels;
    const std::size_t wanted = samples.size() / channels;
    std::size_t done = 0;
    while (done < wanted) {
        float** planes = nullptr;
        const long count =
            ov_read_float(&decoder_->vorbis, &planes,
                          static_cast<int>(std::min(wanted - done, longest_packet)), nullptr);
        if (count == 0) break;
        if (count < 0)
            return fail("{}: damaged before byte {}", music().source,
                        ov_raw_tell(&decoder_->vorbis));
        for (long frame = 0; frame < count; ++frame, ++done)
            for (int channel = 0; channel < channels; ++channel)
                samples[done * channels + channel] =
                    detail::sanitize_sample(planes[channel][frame]);
    }
    return done;
}

Result<> MusicStream::rewind() {
    if (ov_pcm_seek(&decoder_->vorbis, 0) != 0)
        return fail("{}: damaged at its beginning", music().source);
    return {};
}

Result<Music> decode_music(std::span<const std::byte> bytes, std::string_view source) {
    return open_copy(bytes, source).map([](const MusicStream& stream) { return stream.music(); });
}

}  // namespace loam
