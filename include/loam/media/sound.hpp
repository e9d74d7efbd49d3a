#pragma once

// Sounds, which are decoded whole, and music, which is decoded as it plays. Copies of either share
// their data, so whoever plays one keeps it alive by holding a copy.

#include <loam/core/file.hpp>

#include <memory>

namespace loam {

struct Sound {
    int rate = 48'000;  ///< Frames a second. A frame is one sample for each channel.
    int channels = 1;
    std::shared_ptr<const std::vector<float>> data{};  ///< Null in an empty sound.

    [[nodiscard]] static Sound of(std::vector<float> samples, int rate, int channels = 1);

    /// Frame after frame, with full scale at 1.
    [[nodiscard]] std::span<const float> samples() const {
        return data ? std::span(*data) : std::span<const float>();
    }
    [[nodiscard]] std::size_t frames() const { return samples().size() / channels; }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames()) / rate; }
};

/// WAV (8, 16, 24 or 32-bit PCM, 32 or 64-bit float) or Ogg Vorbis, told apart by their first
/// bytes. Errors name `source`.
[[nodiscard]] Result<Sound> decode_sound(std::span<const std::byte> bytes, std::string_view source);

/// 16-bit PCM. Samples beyond full scale are clipped.
[[nodiscard]] Result<Bytes> encode_wav(const Sound& sound);
/// `quality` runs from 0 to 1. Decoding the result gives the same number of frames.
[[nodiscard]] Result<Bytes> encode_ogg(const Sound& sound, float quality = 0.4F);

/// An Ogg Vorbis file, still compressed.
struct Music {
    int rate = 48'000;
    int channels = 1;
    std::size_t frames = 0;
    std::string source{};                 ///< For messages.
    std::shared_ptr<const Bytes> file{};  ///< Null in empty music.
};

/// Whether an asset of that name is music: an .ogg in a folder "music", or one that ends
/// ".music.ogg".
[[nodiscard]] bool is_music_path(std::string_view path);

/// Reads the headers and the length, and no sample.
[[nodiscard]] Result<Music> decode_music(std::span<const std::byte> bytes, std::string_view source);

/// Decodes music piece by piece.
class MusicStream {
public:
    [[nodiscard]] static Result<MusicStream> open(Music music);
    MusicStream(MusicStream&&) noexcept;
    MusicStream& operator=(MusicStream&&) noexcept;
    ~MusicStream();

    [[nodiscard]] const Music& music() const;
    /// Returns the number of frames read. They fill `samples` unless the music has ended.
    [[nodiscard]] Result<std::size_t> read(std::span<float> samples);
    /// The next frame to be read is exactly the first.
    [[nodiscard]] Result<> rewind();

private:
    struct Decoder;
    explicit MusicStream(std::unique_ptr<Decoder> decoder);

    std::unique_ptr<Decoder> decoder_;
};

}  // namespace loam
