#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/compress.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/pack.hpp>
#include <loam/core/random.hpp>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

/// With few kinds of byte it compresses well, and with 256 not at all.
Bytes noise(Random& random, std::size_t size, std::size_t kinds) {
    Bytes bytes(size);
    for (std::byte& byte : bytes) byte = static_cast<std::byte>(random.index(kinds));
    return bytes;
}

TEST(Compress, AnyBytesComeBackAndNoMoreThanWereAskedFor) {
    Random random(1);
    for (int round = 0; round < 400; ++round) {
        const std::size_t size = round < 300 ? round : random.index(100'000);
        const Bytes bytes = noise(random, size, std::size_t{1} << random.index(9));
        const Bytes stream = compress_bytes(bytes, random.integer(1, 9));
        ASSERT_EQ(must(decompress_bytes(stream, size)), bytes) << round;
        EXPECT_EQ(must(decompress_bytes(stream, size / 2)).size(), size / 2);
        EXPECT_THAT(error_of(decompress_bytes(stream, size + 1)), HasSubstr("ends after"));
    }
    EXPECT_THAT(error_of(decompress_bytes(Bytes(9), 1 << 30)), HasSubstr("cannot hold"));
}

class Packs : public testing::Test {
public:
    Packs() { must(write_pack(pack, files)); }

    const test::TemporaryFolder folder;
    const std::string pack = folder / "game.PACK";
    Random random{2};
    std::vector<PackedFile> files{{"Карты/ä b.png", noise(random, 40, 256)},
                                  {"empty", {}},
                                  {"Карты/deep/zeros", Bytes(5000)},
                                  {"Карты2", noise(random, 300, 3)}};
};

TEST_F(Packs, APackIsReadLikeAFolder) {
    for (const auto& [path, bytes] : files) EXPECT_EQ(must(read_bytes(pack + '/' + path)), bytes);
    EXPECT_LT(must(read_bytes(pack)).size(), 500);
    EXPECT_THAT(list_files(pack + "/Карты/"), ElementsAre("deep/zeros", "ä b.png"));
    EXPECT_EQ(list_files(pack), must(list_pack(pack)));
    EXPECT_TRUE(is_folder(pack) && is_folder(pack + "/Карты") && !is_folder(pack + "/empty"));
    EXPECT_TRUE(file_exists(pack + "\\Карты\\deep/../ä b.png"));
    EXPECT_FALSE(file_exists(pack + "/Кар"));
    EXPECT_THAT(error_of(read_bytes(pack + "/none")), HasSubstr("game.PACK/none: cannot read"));
    EXPECT_THAT(error_of(read_bytes(pack + "/Карты2", 299)), HasSubstr("larger than the limit"));
    EXPECT_FALSE(write_text(pack + "/empty", "no"));
}

TEST_F(Packs, TheOrderDoesNotMatterAndARewrittenPackIsSeen) {
    const Bytes first = must(read_bytes(pack));
    random.shuffle(files);
    must(write_pack(pack, files));
    EXPECT_EQ(must(read_bytes(pack)), first);

    ASSERT_EQ(list_files(pack).size(), 4);
    must(write_pack(pack, {{"only", {}}}));
    EXPECT_THAT(list_files(pack), ElementsAre("only"));
    EXPECT_THAT(error_of(write_pack(pack, {{"a", {}}, {"a", {}}})), HasSubstr("two files"));
    EXPECT_THAT(error_of(write_pack(folder / "game.zip", {})), HasSubstr("must end in .pack"));
}

TEST_F(Packs, DamageAnywhereGivesAnErrorAndNeverWrongBytes) {
    const Bytes intact = must(read_bytes(pack));
    int count = 0;
    const auto check = [&](const Bytes& damaged) {
        const std::string copy = folder / format_text("{}.pack", ++count);
        must(write_bytes(copy, damaged));
        for (const auto& [path, bytes] : files) {
            const Result<Bytes> read = read_bytes(format_text("{}/{}", copy, path));
            EXPECT_TRUE(read ? *read == bytes : read.error().message.starts_with(copy));
        }
        return error_of(list_pack(copy));
    };
    for (std::size_t place = 0; place < intact.size(); place += 3) {
        Bytes damaged = intact;
        damaged[place] ^= std::byte{0x10};
        check(damaged);
    }
    EXPECT_THAT(check({intact.begin(), intact.end() - 1}), HasSubstr("cut short"));
    EXPECT_THAT(check({}), HasSubstr("not a pack"));
    Bytes newer = intact;
    newer[8] = std::byte{2};
    EXPECT_THAT(check(newer), HasSubstr("found version 2"));
}

}  // namespace
}  // namespace loam
