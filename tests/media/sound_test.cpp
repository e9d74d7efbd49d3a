#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>
#include <loam/media/sound.hpp>

#include <bit>
#include <cmath>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string number(std::uint64_t value, int size) {
    std::string text;
    for (; size > 0; --size, value >>= 8) text += static_cast<char>(value);
    return text;
}

std::string chunk(const std::string& name, const std::string& body) {
    return name + number(body.size(), 4) + body + std::string(body.size() % 2, '\0');
}

std::string format(int encoding, int bits, int channels = 1, int rate = 8000) {
    return number(encoding, 2) + number(channels, 2) + number(rate, 4) + number(0, 4) +
           number(channels * bits / 8, 2) + number(bits, 2);
}

Result<Sound> decode_chunks(const std::string& chunks) {
    const std::string file = chunk("RIFF", "WAVE" + chunks);
    return decode_sound(std::as_bytes(std::span(file)), "a.wav");
}

Result<Sound> decode_wav(const std::string& format_body, const std::string& data) {
    return decode_chunks(chunk("fmt ", format_body) + chunk("data", data));
}

std::vector<float> samples_of(const Result<Sound>& sound) {
    return *must(sound).data;
}

Sound two_tones(int frames) {
    std::vector<float> samples;
    for (int frame = 0; frame < frames; ++frame)
        for (const float speed : {0.05F, 0.11F})
            samples.push_back(0.5F * std::sin(speed * static_cast<float>(frame)));
    return Sound::of(std::move(samples), 22'050, 2);
}

TEST(Wav, EveryUsualEncodingGivesTheSameSamples) {
    const auto expected = ElementsAre(-1.0F, 0.0F, 0.5F);
    EXPECT_THAT(samples_of(decode_wav(format(1, 8), number(0xc08000, 3))), expected);
    for (const int size : {2, 3, 4}) {
        const std::uint64_t full = std::uint64_t{1} << (8 * size - 1);
        const std::string data = number(full, size) + number(0, size) + number(full / 2, size);
        EXPECT_THAT(samples_of(decode_wav(format(1, 8 * size), data)), expected);
        const std::string extension = number(22, 8) + number(1, 2) + std::string(14, '?');
        EXPECT_THAT(samples_of(decode_wav(format(0xfffe, 8 * size) + extension, data)), expected);
    }
    std::string floats;
    std::string doubles;
    for (const float sample : {-1.0F, NAN, 0.5F}) {
        floats += number(std::bit_cast<std::uint32_t>(sample), 4);
        doubles += number(std::bit_cast<std::uint64_t>(double{sample}), 8);
    }
    EXPECT_THAT(samples_of(decode_wav(format(3, 32), floats)), expected);
    EXPECT_THAT(samples_of(decode_wav(format(3, 64), doubles)), expected);
}

TEST(Wav, OtherChunksAreSkippedAndAPipedFileHasNoLength) {
    const Sound sound =
        must(decode_chunks(chunk("LIST", "odd") + chunk("fmt ", format(1, 16, 2, 44'100)) + "data" +
                           number(0xffffffff, 4) + std::string(14, '\0')));
    EXPECT_EQ(sound.rate, 44'100);
    EXPECT_EQ(sound.channels, 2);
    EXPECT_EQ(sound.frames(), 3U);
}

TEST(Wav, SamplesAfterAHeaderThatWasNeverFilledInAreRead) {
    const std::string header = chunk("fmt ", format(1, 8)) + chunk("data", "");
    const std::string file = chunk("RIFF", "WAVE" + header) + number(0xc08000, 3);
    EXPECT_THAT(samples_of(decode_sound(std::as_bytes(std::span(file)), "a.wav")),
                ElementsAre(-1.0F, 0.0F, 0.5F));
    EXPECT_EQ(must(decode_chunks(header + chunk("LIST", "tags"))).frames(), 0U);
}

TEST(Wav, ErrorsSayWhatWasFound) {
    EXPECT_THAT(error_of(decode_wav(format(17, 4), "")), StartsWith("a.wav: WAV encoding 17"));
    EXPECT_THAT(error_of(decode_wav(format(1, 16, 0), "ab")), HasSubstr("0 channels"));
    EXPECT_THAT(error_of(decode_wav(format(1, 16, 1, 0), "ab")), HasSubstr("0 Hz"));
    EXPECT_THAT(error_of(decode_chunks(chunk("fmt ", format(1, 16)))), HasSubstr("no \"data\""));
    EXPECT_THAT(error_of(decode_chunks("data" + number(1 << 30, 4))), HasSubstr("cut short"));
    EXPECT_THAT(error_of(decode_sound({}, "a.wav")), StartsWith("a.wav: not a sound"));
}

TEST(Wav, WritingAndReadingLosesLessThanOneBit) {
    const Sound sound = two_tones(500);
    EXPECT_THAT(samples_of(decode_sound(must(encode_wav(sound)), "a.wav")),
                testing::Pointwise(testing::FloatNear(0x1p-16F), *sound.data));
    EXPECT_THAT(samples_of(decode_sound(must(encode_wav(Sound::of({-3, 3}, 8000))), "a.wav")),
                ElementsAre(-1.0F, 1 - 0x1p-15F));
}

TEST(Ogg, AStreamGivesWhatDecodingAtOnceDoesAndRewindsExactly) {
    const Sound sound = two_tones(10'007);
    const Bytes file = must(encode_ogg(sound, 0.9F));
    const std::vector<float> whole = samples_of(decode_sound(file, "a.ogg"));
    EXPECT_THAT(whole, testing::Pointwise(testing::FloatNear(0.08F), *sound.data));

    const Music music = must(decode_music(file, "a.ogg"));
    EXPECT_EQ(std::tuple(music.rate, music.channels, music.frames), std::tuple(22'050, 2, 10'007U));
    MusicStream stream = must(MusicStream::open(music));
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<float> streamed;
        std::vector<float> piece(666);
        while (const std::size_t frames = must(stream.read(piece)))
            std::copy_n(piece.begin(), 2 * frames, std::back_inserter(streamed));
        EXPECT_TRUE(streamed == whole) << pass;
        must(stream.rewind());
    }
}

TEST(SoundFiles, AHalfWrittenFileIsRefusedAndADamagedOneDoesNoHarm) {
    Random random(1);
    for (const Bytes& file : {must(encode_wav(two_tones(9))), must(encode_ogg(two_tones(3000)))}) {
        for (const std::size_t size : {std::size_t{5}, file.size() / 2, file.size() - 1})
            EXPECT_THAT(error_of(decode_sound(std::span(file).first(size), "f")), StartsWith("f:"));
        for (int trial = 0; trial < 100; ++trial) {
            Bytes damaged = file;
            damaged[random.index(file.size())] = static_cast<std::byte>(random.bits());
            if (const Result<Sound> sound = decode_sound(damaged, "f")) {
                EXPECT_LE(sound->samples().size(), 6000U);
            } else {
                EXPECT_THAT(sound.error().message, StartsWith("f:"));
            }
        }
    }
    EXPECT_EQ(error_of(decode_music(must(encode_wav(two_tones(9))), "f")),
              "f: not an Ogg Vorbis file");
}

TEST(SoundFiles, OtherProgramsFilesLoad) {
    const auto art = test::external_data("art");
    if (!art) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    for (const auto& [name, rate] :
         {std::pair{"/sfx_interface/", 44'100}, {"/sfx_rpg/", 48'000}, {"/jingles/", 44'100}}) {
        int loaded = 0;
        for (const std::string& file : list_files(*art + name)) {
            if (!file.ends_with(".wav") && !file.ends_with(".ogg")) continue;
            const Sound sound = must(decode_sound(must(read_bytes(*art + name + file)), file));
            EXPECT_EQ(sound.rate, rate) << file;
            EXPECT_GT(std::ranges::max(sound.samples()), 0.01F) << file;
            ++loaded;
        }
        EXPECT_GE(loaded, 2) << name;
    }
}

}  // namespace
}  // namespace loam
