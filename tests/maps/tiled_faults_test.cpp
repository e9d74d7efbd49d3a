// The encodings of a layer's tiles, and what is wrong with broken maps.

#include "map_folder.hpp"

#include <loam/core/random.hpp>

#include <zlib.h>
#include <zstd.h>

namespace loam::test {
namespace {

using testing::HasSubstr;
using Gids = std::vector<std::uint32_t>;

constexpr std::array<std::string_view, 4> compressions{"", "zlib", "gzip", "zstd"};

std::string compressed(std::string raw, std::string_view compression) {
    if (compression.empty()) return raw;
    std::string out(raw.size() + 200, '\0');
    if (compression == "zstd") {
        out.resize(ZSTD_compress(out.data(), out.size(), raw.data(), raw.size(), 1));
        return out;
    }
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(raw.data()),
                    .avail_in = static_cast<uInt>(raw.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    deflateInit2(&stream, 6, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
    std::string name = "layer";
    gz_header header{.name = reinterpret_cast<Bytef*>(name.data()), .hcrc = 1};
    if (compression == "gzip") deflateSetHeader(&stream, &header);
    deflate(&stream, Z_FINISH);
    out.resize(stream.total_out);
    deflateEnd(&stream);
    return out;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) { return i < bytes.size() ? bytes[i] & 0xff : 0; };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

std::string binary_layer(const Gids& gids, std::string_view compression) {
    std::string raw;
    for (const std::uint32_t gid : gids)
        for (int shift = 0; shift < 32; shift += 8) raw += static_cast<char>(gid >> shift);
    return format_text("<layer><data encoding=\"base64\" compression=\"{}\">\n {}\n</data></layer>",
                       compression, base64(compressed(raw, compression)));
}

std::string sized(IVec2 size) {
    return format_text(R"(width="{}" height="{}" tilewidth="16" tileheight="16")", size.x, size.y);
}

using TiledEncodings = MapFolder;

TEST_F(TiledEncodings, AllGiveTheSameRandomTiles) {
    Random random(8);
    for (int round = 0; round < 20; ++round) {
        const IVec2 size{random.integer(1, 12), random.integer(1, 12)};
        TileGrid expected(size);
        Gids gids;
        std::string csv;
        std::string elements;
        for (int i = 0; i < size.x * size.y; ++i) {
            const auto id = static_cast<TileId>(random.index(101));
            const auto turn = static_cast<std::uint8_t>(id == 0 ? 0 : random.index(8));
            expected.set({i % size.x, i / size.x}, {id, turn});
            gids.push_back(id | (turn & 1U) << 31 | (turn & 2U) << 29 | (turn & 4U) << 27);
            csv += format_text("{}{}", i == 0 ? "" : ",\n", gids.back());
            elements += id == 0 ? "<tile/>" : format_text(R"(<tile gid="{}"/>)", gids.back());
        }
        std::string layers = csv_layer(csv) + "<layer><data>" + elements + "</data></layer>";
        for (const std::string_view compression : compressions)
            layers += binary_layer(gids, compression);

        const MapLevel& level = load(tmx(layers, sized(size)));
        ASSERT_EQ(level.layers.size(), 6U);
        for (const MapLayer& layer : level.layers) EXPECT_TRUE(layer.grid == expected);
    }
}

TEST_F(TiledEncodings, DataOfAnotherSizeIsRefused) {
    for (const std::string_view compression : compressions) {
        for (const std::size_t count : {3, 5, 100'000})
            EXPECT_THAT(error_of(read(tmx(binary_layer(Gids(count, 1), compression)))),
                        HasSubstr("a.tmx:3: the tiles of layer"))
                << compression << count;
        EXPECT_THAT(error_of(read(tmx(binary_layer(Gids(4), compression), sized({8000, 8000})))),
                    HasSubstr("256000000"))
            << compression;
    }
}

using TiledFaults = MapFolder;

TEST_F(TiledFaults, NameTheLineAndWhatWasExpected) {
    const auto fault = [&](const std::string& text) { return error_of(read(text)); };
    EXPECT_THAT(fault(tmx(csv_layer("1,2,3"))),
                HasSubstr("a.tmx:3: the tiles of layer 'a': found 3 cells; expected 4"));
    EXPECT_THAT(fault(tmx(csv_layer("1,x,3,4"))), HasSubstr("cell 2 is \"x\"; expected a tile"));
    EXPECT_THAT(fault(tmx(csv_layer("1,2,3,101"))), HasSubstr(":3: found tile 101, which none"));
    EXPECT_THAT(fault(tmx(csv_layer("1,2,3,4", R"(opacity="0,5")"))),
                HasSubstr(":3: 'opacity' is '0,5'; expected a number"));
    EXPECT_THAT(fault(tmx("", sized({1, 1}) + R"( orientation="round")")),
                HasSubstr(":1: 'orientation' is 'round'; expected one of: orthogonal, isometric"));
    EXPECT_THAT(fault(tmx("", R"(width="1")")), HasSubstr(":1: 'tilewidth' is missing"));
    EXPECT_THAT(
        fault(tmx("", small_map, R"(<tileset firstgid="1" source="gone.tsx"/>)")),
        testing::AllOf(HasSubstr("a.tmx:2: its 'source' does not load"), HasSubstr("gone.tsx")));
    EXPECT_THAT(fault(tmx("", small_map, R"(<tileset firstgid="1" source="a.tmx"/>)")),
                HasSubstr("'type' is 'map'; expected tileset"));
    EXPECT_THAT(fault(std::string(land_tiles)),
                HasSubstr("found a 'tileset'; expected a Tiled map"));
}

TEST_F(TiledFaults, LimitsHoldBeforeMemoryIsTaken) {
    EXPECT_THAT(error_of(read(tmx(csv_layer("1"), sized({100'000, 100'000})))),
                HasSubstr("it spans 100000x100000 cells"));
    const auto chunks_at = [](int far) {
        return format_text(
            R"(<layer><data encoding="csv"><chunk width="1" height="1">1</chunk>)"
            R"(<chunk x="{0}" y="{0}" width="1" height="1">1</chunk></data></layer>)",
            far);
    };
    EXPECT_THAT(error_of(read(tmx(chunks_at(-100'000'000)))),
                HasSubstr("more than a grid can hold"));
    std::string layers;
    std::string groups;
    for (int i = 0; i < 200; ++i) {
        layers += chunks_at(8000);
        groups.insert(0, "<group>").append("</group>");
    }
    EXPECT_THAT(error_of(read(tmx(layers))), HasSubstr("the limit is 268435456"));
    EXPECT_THAT(error_of(read(tmx(groups))), HasSubstr("nested more than 128 deep"));

    folder.write("loop.tx", R"(<template><object template="loop.tx"/></template>)");
    EXPECT_THAT(error_of(read(tmx(R"(<objectgroup><object template="loop.tx"/></objectgroup>)"))),
                HasSubstr("loop.tx:1: a template cannot be made from another"));
}

TEST_F(TiledFaults, AWrongValueAnywhereLoadsOrNamesTheFile) {
    const std::string text = tmx(
        csv_layer("1,2,3,4", R"(width="2" height="2" offsetx="1" opacity="1")") +
            R"(<objectgroup><object id="1" gid="1" x="1" width="2" rotation="3"><polygon points="0,0 1,1"/></object></objectgroup>)",
        small_map,
        R"(<tileset firstgid="1" tilewidth="8" tileheight="8" margin="0" spacing="0"><image source="a.png" width="16" height="16"/>)"
        R"(<tile id="0"><animation><frame tileid="1" duration="1"/></animation><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>)");
    EXPECT_EQ(error_of(read(text)), "(no error)");
    for (std::size_t at = text.find("=\""); at != std::string::npos; at = text.find("=\"", at + 1))
        for (const char* const value : {"", "0", "-1", "16384", "134217728", "1e30", "nan"}) {
            std::string broken = text;
            broken.replace(at + 2, text.find('"', at + 2) - at - 2, value);
            const Result<MapFile> result = read(broken);
            EXPECT_TRUE(result || result.error().message.starts_with(folder / "a.tmx:")) << broken;
        }
}

}  // namespace
}  // namespace loam::test
