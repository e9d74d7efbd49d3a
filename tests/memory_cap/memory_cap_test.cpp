// Under a cap on memory, a program refuses in one line what it cannot hold. The large files here
// have true headers and no true contents, so only a refusal before decoding gives these messages.

#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/limits.hpp>
#include <loam/media/detail/png_chunks.hpp>
#include <loam/media/png.hpp>
#include <loam/media/sound.hpp>

#include <algorithm>
#include <filesystem>
#include <limits>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::HasSubstr;

class MemoryCap : public testing::Test {
protected:
    void expect_refusal(test::Words command, std::string_view says, int megabytes = 1000) const {
        command.insert(command.begin(),
                       {"sh", "-c",
                        format_text(R"(ulimit -s 8192; ulimit -v {}000 && exec "$@")", megabytes),
                        "sh"});
        const test::Outcome outcome = test::run_program(command, {.folder = folder.path()});
        EXPECT_EQ(outcome.exit_code, 1) << outcome.errors;
        EXPECT_THAT(outcome.errors, HasSubstr(says));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
    }

    /// The file goes on with zeros, which take no room on the disk.
    void write(std::string_view name, std::span<const std::byte> start, std::size_t size) const {
        must(write_bytes(folder.write(name, ""), start));
        std::filesystem::resize_file(folder / name, size);
    }

    void write_png_header(std::string_view name, int side) const {
        Bytes png = must(encode_png(Image({1, 1})));
        Bytes header(png.begin() + 16, png.begin() + 29);
        for (const int at : {2, 6}) {
            header[at] = static_cast<std::byte>(side >> 8);
            header[at + 1] = static_cast<std::byte>(side);
        }
        detail::add_png_chunk(png, "IHDR", header);
        png.erase(png.begin() + 8, png.begin() + 33);
        write(name, png, 2 << 20);
    }

    test::TemporaryFolder folder;
};

TEST(Memory, ItIsCheckedByName) {
    must(check_memory("small.png", 1 << 20));
    EXPECT_EQ(error_of(check_memory("vast.png", std::uint64_t{1} << 60)),
              "vast.png: not enough memory: it needs 1099511627776 MiB");
    EXPECT_FALSE(check_memory("vast.png", std::numeric_limits<std::uint64_t>::max()));
}

TEST_F(MemoryCap, AnImageIsRefusedByItsHeader) {
    write_png_header("large.png", 16'384);
    expect_refusal({LOAM_TOOL, "inspect", "large.png"}, "large.png: not enough memory");

    BinaryWriter bmp;
    bmp.write_raw("BM", 2);
    for (const std::uint32_t field : {0, 0, 54, 40, 16'384, 16'384, 1 | 8 << 16, 1})
        bmp.write(field);
    write("large.bmp", bmp.bytes(), 2 << 20);
    expect_refusal({LOAM_TOOL, "inspect", "large.bmp"}, "large.bmp: not enough memory");

    using namespace std::string_view_literals;
    const auto jpeg =
        "\xff\xd8\xff\xc0\0\x0b\x08\x40\0\x40\0\1\1\x11\0\xff\xda\0\x08\1\1\0\0\x3f\0"sv;
    write("large.jpg", std::as_bytes(std::span(jpeg)), 2 << 20);
    expect_refusal({LOAM_TOOL, "inspect", "large.jpg"}, "large.jpg: not enough memory");

    for (const std::string name : {"large.png", "large.bmp", "large.jpg"})
        expect_refusal({ATOMS_PROGRAM, "--headless", "--seed", "1", "--painting", name},
                       name + ": a level cannot be 16384x16384");
}

TEST_F(MemoryCap, AnAtlasIsRefusedBeforeAnyImageIsDecoded) {
    write_png_header("art/large.png", 16'381);
    expect_refusal({LOAM_TOOL, "atlas", "art", "out"}, "large.png: with its padding");
    write_png_header("art/large.png", 9000);
    expect_refusal({LOAM_TOOL, "atlas", "art", "out"}, "large.png: not enough memory");
}

TEST_F(MemoryCap, ALevelIsRefusedByItsHeaders) {
    for (const char* name : {"0_0.png", "1_0.png"}) write_png_header(name, 8192);
    const test::Words atoms{ATOMS_PROGRAM, "--headless", "--threads", "1", "--level"};
    const auto with = [&](const char* level) {
        test::Words command = atoms;
        command.emplace_back(level);
        return command;
    };
    expect_refusal(with("{x}_{y}.png"), "1_0.png: a level cannot be 16384x8192");
    expect_refusal(with("0_0.png"), "0_0.png: not enough memory", 500);
}

TEST_F(MemoryCap, PlainFilesSoundsSavesAndPacksAreRefusedByTheirSizes) {
    write("large.ttf", {}, 1500 << 20);
    expect_refusal({LOAM_TOOL, "inspect", "large.ttf"}, "large.ttf: not enough memory: it needs");

    Bytes wav = must(encode_wav(Sound::of({0}, 8000, 1)));
    std::fill_n(wav.begin() + 40, 4, std::byte{0xff});  // It lasts to the end of the file.
    write("long.wav", wav, 100 << 20);
    expect_refusal({LOAM_TOOL, "inspect", "long.wav"}, "long.wav: not enough memory: it needs",
                   300);

    constexpr std::uint64_t claimed = 1500 << 20;
    const Bytes stream(2 << 20);
    BinaryWriter packed;
    packed.write(claimed);
    packed.write_raw(stream.data(), stream.size());
    BinaryWriter save;
    save.write_raw("\x89LOAM", 5);
    save.write_text("save");
    save.write(std::uint32_t{1});
    save.write(std::uint64_t{packed.bytes().size()});
    save.write(hash_bytes(packed.bytes()));
    save.write_raw(packed.bytes().data(), packed.bytes().size());
    must(write_bytes(folder / "large.save", save.bytes()));
    expect_refusal({LOAM_TOOL, "inspect", "large.save"}, "large.save: not enough memory: it needs");

    BinaryWriter table;
    table.write_text("inner.bin");
    table.write_count(stream.size());
    table.write_count(claimed);
    table.write(std::uint64_t{0});
    BinaryWriter pack;
    pack.write_raw("loampack", 8);
    pack.write(std::uint32_t{1});
    pack.write(static_cast<std::uint32_t>(table.bytes().size()));
    pack.write(hash_bytes(table.bytes()));
    pack.write_raw(table.bytes().data(), table.bytes().size());
    write("large.pack", pack.bytes(), 3 << 20);
    expect_refusal({LOAM_TOOL, "inspect", "large.pack"}, "large.pack/inner.bin: not enough memory");
}

TEST_F(MemoryCap, MoreThreadsThanFitAreRefused) {
    expect_refusal({ATOMS_PROGRAM, "--headless", "--ticks", "1", "--threads", "256"},
                   "--threads 256");
}

TEST_F(MemoryCap, WhatNoHeaderForetellsStillEndsInOneLine) {
    std::string list = "[";
    for (int item = 0; item < 3'000'000; ++item) list += "0,";
    folder.write("long.json", list + "0]");
    expect_refusal({LOAM_TOOL, "inspect", "long.json"}, "long.json: not enough memory", 200);
    expect_refusal({ATOMS_PROGRAM, "--headless", "--ticks", "1", "--threads", "1"},
                   "Atoms: not enough memory", 80);
}

}  // namespace
}  // namespace loam
