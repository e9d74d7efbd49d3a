// The browser's Ogg Vorbis decoder, with libvorbis for a model.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/random.hpp>
#include <loam/media/sound.hpp>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <gmock/gmock.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

namespace loam {
namespace {

std::vector<float> decode_with_libvorbis(const Bytes& file) {
    const test::TemporaryFolder folder;
    test::must(write_bytes(folder / "model.ogg", file));
    OggVorbis_File model{};
    std::vector<float> samples;
    if (ov_fopen((folder / "model.ogg").c_str(), &model) != 0) return samples;
    float** planes = nullptr;
    for (long count = 0; (count = ov_read_float(&model, &planes, 4096, nullptr)) > 0;)
        for (long frame = 0; frame < count; ++frame)
            for (int channel = 0; channel < ov_info(&model, -1)->channels; ++channel)
                samples.push_back(planes[channel][frame]);
    ov_clear(&model);
    return samples;
}

/// `tolerance` is a share of the peak.
void expect_as_libvorbis(const Bytes& file, float tolerance = 1e-5F) {
    const std::vector<float> expected = decode_with_libvorbis(file);
    const Sound sound = test::must(decode_sound(file, "a.ogg"));
    ASSERT_EQ(sound.samples().size(), expected.size());
    float peak = 0;
    float error = 0;
    for (std::size_t at = 0; at < expected.size(); ++at) {
        peak = std::max(peak, std::abs(expected[at]));
        error = std::max(error, std::abs(expected[at] - sound.samples()[at]));
    }
    EXPECT_GT(peak, 0);
    EXPECT_LE(error, tolerance * peak);
}

/// A tone with bursts of noise and silences, for which an encoder needs blocks of both sizes.
Bytes encode_bursts(Random& random, int rate, int channels) {
    std::vector<float> samples(static_cast<std::size_t>(random.integer(100, 20'000)) * channels);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const std::size_t frame = at / channels;
        const float tone = std::sin(static_cast<float>(frame * (at % channels + 1)) / 20) / 3;
        const float noise =
            frame % 3000 < 60 ? static_cast<float>(random.integer(-50, 50)) / 99 : 0;
        samples[at] = frame / 5000 == 2 ? 0 : tone + noise;
    }
    const float quality = static_cast<float>(random.integer(0, 10)) / 10;
    return test::must(encode_ogg(Sound::of(std::move(samples), rate, channels), quality));
}

/// Fields of a packet, as pairs of a value and its number of bits.
struct PacketWriter {
    std::vector<unsigned char> bytes{};
    std::size_t size = 0;

    void put(std::initializer_list<std::pair<int, int>> fields) {
        for (const auto& [value, bits] : fields)
            for (int bit = 0; bit < bits; ++bit, ++size) {
                bytes.resize(size / 8 + 1);
                bytes.back() |= static_cast<unsigned char>((value >> bit & 1) << size % 8);
            }
    }
    static PacketWriter header(int kind) {
        PacketWriter packet;
        packet.put({{kind, 8}});
        for (const char letter : std::string_view("vorbis")) packet.put({{letter, 8}});
        return packet;
    }
};

/// What today's encoders never write: floors of type 0, residues of type 0, ordered codebooks and
/// listed vectors. Its sound is random, in two channels and in blocks of 64.
std::vector<PacketWriter> early_packets(Random& random, int floor_order, int residue_type) {
    std::vector packets{PacketWriter::header(1), PacketWriter::header(3), PacketWriter::header(5)};
    packets[0].put(
        {{0, 32}, {2, 8}, {8000, 32}, {0, 32}, {0, 32}, {0, 32}, {6, 4}, {6, 4}, {1, 1}});
    packets[1].put({{0, 32}, {0, 32}, {1, 1}});

    // Two books with four codes of two bits. One's vectors rise by 6/16 or more at each step.
    PacketWriter& setup = packets[2];
    setup.put({{1, 8}});
    for (const int rises : {1, 0}) {
        setup.put({{0x564342, 24}, {2, 16}, {4, 24}, {1, 1}, {1, 5}, {4, 3}, {2, 4}});
        setup.put(
            {{6, 21}, {784, 10}, {1 - rises, 1}, {1, 21}, {784, 10}, {0, 1}, {1, 4}, {rises, 1}});
        for (int value = 0; value < 8; ++value) setup.put({{random.integer(0, 3), 2}});
    }
    setup.put({{0, 6}, {0, 16}});
    setup.put(
        {{0, 6}, {0, 16}, {floor_order, 8}, {8000, 16}, {16, 16}, {4, 6}, {60, 8}, {0, 4}, {0, 8}});
    setup.put({{0, 6}, {residue_type, 16}, {0, 24}, {32, 24}, {7, 24}, {1, 6}, {1, 8}});
    setup.put({{1, 3}, {0, 1}, {3, 3}, {0, 1}, {1, 8}, {1, 8}, {1, 8}});
    setup.put({{0, 6}, {0, 16}, {0, 1}, {1, 1}, {0, 8}, {0, 1}, {1, 1}, {0, 2}, {0, 24}});
    setup.put({{0, 6}, {0, 1}, {0, 32}, {0, 8}, {1, 1}});

    for (int count = 0; count < 12; ++count) {
        PacketWriter& sound = packets.emplace_back();
        sound.put({{0, 1}});
        for (int channel = 0; channel < 2; ++channel) {
            sound.put({{1, 4}, {0, 1}});
            for (int done = 0; done < floor_order; done += 2)
                sound.put({{random.integer(0, 3), 2}});
        }
        // Some end early, as a packet may.
        for (int left = random.integer(8, 40); left > 0; --left)
            sound.put({{random.integer(0, 255), 8}});
    }
    return packets;
}

/// With two packets of sound on a page. The stream's first frame has the position `origin`.
Bytes write_pages(std::vector<PacketWriter> packets, int origin = 0, int serial = 1) {
    Bytes file;
    ogg_stream_state stream{};
    ogg_stream_init(&stream, serial);
    for (int index = 0; index < std::ssize(packets); ++index) {
        ogg_packet packet{.packet = packets[index].bytes.data(),
                          .bytes = static_cast<long>(packets[index].bytes.size()),
                          .e_o_s = index + 1 == std::ssize(packets) ? 1 : 0,
                          .granulepos = index < 3 ? 0 : origin + 32 * (index - 3)};
        ogg_stream_packetin(&stream, &packet);
        for (ogg_page page{}; index % 2 == 0 && ogg_stream_flush(&stream, &page) != 0;)
            for (const auto part :
                 {std::span(page.header, page.header_len), std::span(page.body, page.body_len)})
                std::ranges::copy(std::as_bytes(part), std::back_inserter(file));
    }
    ogg_stream_clear(&stream);
    return file;
}

TEST(BrowserOgg, DecodesWhatTheEncoderWritesAsLibvorbisDoes) {
    Random random(1);
    for (const int rate : {8000, 22'050, 48'000})
        for (const int channels : {1, 2, 2, 6}) {
            SCOPED_TRACE(testing::Message() << rate << " Hz in " << channels);
            expect_as_libvorbis(encode_bursts(random, rate, channels));
        }
}

TEST(BrowserOgg, SoItDoesWithThePartsOfTheFormatThatOnlyEarlyEncodersUsed) {
    Random random(2);
    for (const int floor_order : {5, 6})
        for (const int residue_type : {0, 1, 2}) {
            SCOPED_TRACE(testing::Message() << floor_order << " " << residue_type);
            expect_as_libvorbis(write_pages(early_packets(random, floor_order, residue_type)),
                                1e-3F);
        }
}

TEST(BrowserOgg, AStreamMayBeCutFromAnotherOrFollowOne) {
    Random random(3);
    const std::vector<PacketWriter> packets = early_packets(random, 6, 1);
    for (const int origin : {-20, 1000}) expect_as_libvorbis(write_pages(packets, origin), 1e-3F);

    Bytes chain = write_pages(packets);
    std::ranges::copy(write_pages(early_packets(random, 5, 2), 0, 2), std::back_inserter(chain));
    expect_as_libvorbis(chain, 1e-3F);

    MusicStream stream = test::must(MusicStream::open(test::must(decode_music(chain, "a.ogg"))));
    std::vector<float> first(stream.music().frames * 2);
    std::vector<float> second(first.size());
    EXPECT_EQ(test::must(stream.read(first)), 2 * 11 * 32U);
    test::must(stream.rewind());
    test::must(stream.read(second));
    EXPECT_TRUE(first == second);

    std::ranges::copy(encode_bursts(random, 22'050, 2), std::back_inserter(chain));
    EXPECT_THAT(test::error_of(decode_music(chain, "a.ogg")),
                testing::HasSubstr("stream 3 has another rate"));
}

TEST(BrowserOgg, DamageWithinIntactPagesGivesAnErrorOrAFiniteSound) {
    Random random(4);
    int refused = 0;
    constexpr int trials = 1500;
    for (int trial = 0; trial < trials; ++trial) {
        std::vector<PacketWriter> packets = early_packets(random, 6, trial % 3);
        std::vector<unsigned char>& bytes = packets[random.integer(2, 4)].bytes;
        for (int count = random.integer(1, 3); count > 0; --count)
            bytes[random.index(bytes.size())] ^=
                static_cast<unsigned char>(1 << random.integer(0, 7));
        if (const Result<Sound> sound = decode_sound(write_pages(packets), "f")) {
            EXPECT_LE(sound->frames(), 11 * 32U);
            EXPECT_TRUE(
                std::ranges::all_of(sound->samples(), [](float at) { return std::isfinite(at); }));
        } else {
            EXPECT_EQ(sound.error().message, "f: the Vorbis headers are damaged");
            ++refused;
        }
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(trials)));
}

/// Changes a few bytes in one page, and gives that the checksum which lets the decoder see them.
void damage_a_page(Random& random, Bytes& file) {
    constexpr long header_size = 27;
    std::vector<ogg_page> pages;
    auto* const first = reinterpret_cast<unsigned char*>(file.data());
    for (unsigned char* at = first; at < first + file.size();) {
        unsigned char* const body = at + header_size + at[header_size - 1];
        const long body_size = std::accumulate(at + header_size, body, 0L);
        pages.push_back({at, static_cast<long>(body - at), body, body_size});
        at = body + body_size;
    }
    ogg_page& page = pages[random.index(pages.size())];
    // The setup is mostly codebooks, and its floors, residues and mappings are at the end.
    const auto size = static_cast<int>(page.body_len);
    const int from = random.integer(0, 1) * std::max(size - 300, 0);
    for (int count = random.integer(1, 3); count > 0; --count)
        page.body[random.integer(from, size - 1)] ^=
            static_cast<unsigned char>(1 << random.integer(0, 7));
    // The page's position cuts frames off either end of the sound.
    if (random.integer(0, 7) == 0)
        page.header[random.integer(6, 13)] = static_cast<unsigned char>(random.integer(0, 255));
    ogg_page_checksum_set(&page);
}

TEST(BrowserOgg, SoDoesDamageToWhatTheEncoderWrites) {
    Random random(5);
    int refused = 0;
    constexpr int trials_each = 100;
    for (const auto& [rate, channels] : {std::pair{8000, 1}, {22'050, 2}, {48'000, 6}}) {
        const Bytes whole = encode_bursts(random, rate, channels);
        for (int trial = 0; trial < trials_each; ++trial) {
            Bytes file = whole;
            damage_a_page(random, file);
            if (const Result<Sound> sound = decode_sound(file, "f")) {
                EXPECT_TRUE(std::ranges::all_of(sound->samples(),
                                                [](float at) { return std::isfinite(at); }));
            } else {
                EXPECT_THAT(sound.error().message,
                            testing::Not(testing::HasSubstr("damaged before byte")));
                ++refused;
            }
        }
    }
    EXPECT_THAT(refused, testing::AllOf(testing::Gt(0), testing::Lt(2 * trials_each)));
}

TEST(BrowserOgg, OtherProgramsFilesDecodeAsWithLibvorbis) {
    const auto art = test::external_data("art");
    if (!art) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    int compared = 0;
    for (const std::string& file : list_files(*art)) {
        if (!file.ends_with(".ogg")) continue;
        SCOPED_TRACE(file);
        expect_as_libvorbis(test::must(read_bytes(*art + "/" + file)));
        ++compared;
    }
    EXPECT_GE(compared, 5);
}

}  // namespace
}  // namespace loam
