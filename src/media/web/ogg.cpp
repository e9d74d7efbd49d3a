// Ogg Vorbis through the browser's decoder, which works on whole files and answers later.

#include "../sound_formats.hpp"
#include "browser_codecs.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>
#include <loam/media/detail/browser_decoding.hpp>
#include <loam/media/font.hpp>

#include <algorithm>
#include <cstring>

namespace loam {
namespace {

constexpr int still_decoding = -1;

template <class Number>
Number number_at(std::span<const std::byte> bytes, std::size_t offset) {
    Number number{};
    if (offset + sizeof number <= bytes.size()) std::memcpy(&number, &bytes[offset], sizeof number);
    return number;
}

/// Each page of an Ogg file says how many frames its stream has had so far.
std::uint64_t count_frames(std::span<const std::byte> bytes) {
    constexpr std::size_t page_header = 27;
    constexpr int starts_a_stream = 2;
    std::uint64_t before = 0;
    std::uint64_t frames = 0;
    for (std::size_t page = 0; detail::has_tag(bytes, page, "OggS");) {
        if ((number_at<std::uint8_t>(bytes, page + 5) & starts_a_stream) != 0) before = frames;
        if (const auto position = number_at<std::int64_t>(bytes, page + 6); position > 0)
            frames = before + position;
        const std::size_t segments = number_at<std::uint8_t>(bytes, page + page_header - 1);
        const std::size_t sizes = page + page_header;
        page = sizes + segments;
        for (std::size_t segment = 0; segment < segments; ++segment)
            page += number_at<std::uint8_t>(bytes, sizes + segment);
    }
    return frames;
}

std::string key_of(std::span<const std::byte> bytes) {
    return format_text("{:x}", hash_bytes(bytes));
}

}  // namespace

struct MusicStream::Decoder {
    explicit Decoder(Music opened) : music(std::move(opened)), key(key_of(*music.file)) {
        loam_open_ogg(key.c_str(), music.file->data(), music.file->size(), music.rate);
    }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() { loam_close_ogg(key.c_str()); }

    Music music;
    std::string key;
    std::size_t position = 0;
};

Result<MusicStream> MusicStream::open(Music music) {
    if (!music.file) return fail("{}: not an Ogg Vorbis file", music.source);
    return MusicStream(std::make_unique<Decoder>(std::move(music)));
}

MusicStream::MusicStream(std::unique_ptr<Decoder> decoder) : decoder_(std::move(decoder)) {}
MusicStream::MusicStream(MusicStream&&) noexcept = default;
MusicStream& MusicStream::operator=(MusicStream&&) noexcept = default;
MusicStream::~MusicStream() = default;

const Music& MusicStream::music() const {
    return decoder_->music;
}

bool MusicStream::ready() const {
    return loam_ogg_frames(decoder_->key.c_str()) != still_decoding;
}

Result<std::size_t> MusicStream::read(std::span<float> samples) {
    auto& [music, key, position] = *decoder_;
    const int decoded = loam_ogg_frames(key.c_str());
    if (decoded == still_decoding)
        return fail("{}: in a browser, an Ogg sound must be one of the game's assets",
                    music.source);
    if (decoded < 0) return fail("{}: this browser cannot decode it", music.source);

    // The file's own length counts, since padding from the browser would be a gap in a loop.
    const std::size_t end = std::min<std::size_t>(decoded, music.frames);
    const std::size_t frames = std::min(samples.size() / music.channels, end - position);
    loam_read_ogg(key.c_str(), position, frames, music.channels, samples.data());
    position += frames;
    return frames;
}

Result<> MusicStream::rewind() {
    decoder_->position = 0;
    return {};
}

Result<Music> decode_music(std::span<const std::byte> bytes, std::string_view source) {
    constexpr std::size_t first_packet = 28;
    if (!detail::has_tag(bytes, 0, "OggS") || !detail::has_tag(bytes, first_packet, "\x01vorbis"))
        return fail("{}: not an Ogg Vorbis file", source);
    const int channels = number_at<std::uint8_t>(bytes, first_packet + 11);
    const auto rate = number_at<std::int32_t>(bytes, first_packet + 12);
    return detail::check_sound_size(source, rate, channels, 0).map([&] {
        return Music{rate, channels, static_cast<std::size_t>(count_frames(bytes)),
                     std::string(source),
                     std::make_shared<const Bytes>(bytes.begin(), bytes.end())};
    });
}

Result<Bytes> encode_ogg(const Sound& /*sound*/, float /*quality*/) {
    return fail("Ogg Vorbis cannot be written in a browser; write a WAV");
}

void detail::decode_ahead(std::string_view folder) {
    for (const std::string& file : list_files(folder)) {
        const std::string extension = file_extension(file);
        const bool is_font = extension == ".ttf" || extension == ".otf";
        if (!is_font && (extension != ".ogg" || is_music_path(file))) continue;

        // Whatever is wrong with a file is reported when the game asks for it.
        const Bytes bytes = read_bytes(format_text("{}/{}", folder, file)).value_or(Bytes{});
        if (is_font)
            std::ignore = Font::decode(bytes, file);
        else if (const Result<Music> sound = decode_music(bytes, file))
            loam_open_ogg(key_of(bytes).c_str(), bytes.data(), bytes.size(), sound->rate);
    }
}

}  // namespace loam
