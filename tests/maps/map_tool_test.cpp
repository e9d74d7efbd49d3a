// `loam map` and `loam inspect`, on maps written here and on other people's.

#include "map_folder.hpp"
#include "support/programs.hpp"

#include <loam/core/json.hpp>
#include <loam/core/text.hpp>
#include <loam/media/png.hpp>

#include <cstring>
#include <map>

namespace loam::test {
namespace {

using testing::HasSubstr;
using Row = std::map<std::string, std::string>;

std::vector<Row> read_table(const std::string& path) {
    const std::string text = must(read_text(path));
    std::vector<std::string> names;
    std::vector<Row> rows;
    for (std::string_view line : split_lines(text)) {
        const bool is_header = names.empty();
        if (!is_header) rows.emplace_back();
        for (std::size_t column = 0; !line.empty(); ++column) {
            const std::string field(line.substr(0, line.find('\t')));
            line.remove_prefix(std::min(field.size() + 1, line.size()));
            if (is_header)
                names.push_back(field);
            else
                rows.back()[names.at(column)] = field;
        }
    }
    return rows;
}

/// Of the pixels that either covers, the share that is within 3 levels once premultiplied.
double agreement(const Image& first, const Image& second) {
    const std::span<const Color> ours = first.pixels();
    const std::span<const Color> theirs = second.pixels();
    if (std::memcmp(ours.data(), theirs.data(), ours.size_bytes()) == 0) return 1;
    double covered = 0;
    double alike = 0;
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const Color a = ours[i];
        const Color b = theirs[i];
        if (a.a == 0 && b.a == 0) continue;
        const auto near = [&](int x, int y) { return std::abs(x * a.a - y * b.a) <= 3 * 255; };
        ++covered;
        if (near(a.r, b.r) && near(a.g, b.g) && near(a.b, b.b) && near(255, 255)) ++alike;
    }
    return covered == 0 ? 1 : alike / covered;
}

class MapTool : public testing::Test {
protected:
    static Outcome run(Words words) {
        words.insert(words.begin(), LOAM_TOOL);
        // Mesa is unloaded with the window, and what its globals held would count as leaks.
        return run_program(
            words, {.environment = {"DISPLAY", "WAYLAND_DISPLAY", "LSAN_OPTIONS=detect_leaks=0"}});
    }

    Image draw(const std::string& path, Words flags = {}) {
        flags.insert(flags.begin(), {"map", path, folder / "out.png"});
        const Outcome outcome = run(flags);
        if (outcome.exit_code != 0) throw std::runtime_error(outcome.errors);
        return must(read_png(folder / "out.png"));
    }

    static Json inspect(const std::string& path) {
        const Outcome outcome = run({"inspect", path, "--json"});
        return must(parse_json(outcome.output, outcome.errors));
    }

    void write_land() { must(write_png(folder / "land.png", Image({160, 160}, green))); }

    static constexpr Color green = rgb(0x20c040);
    TemporaryFolder folder;
};

TEST_F(MapTool, DrawsAMapOfSeveralPiecesWithAndWithoutObjects) {
    write_land();
    std::string row = "1";
    for (int i = 1; i < 80; ++i) row += ",1";
    const std::string path = folder.write(
        "a.tmx",
        tmx(csv_layer(row, R"(offsety="-7.6" parallaxx="0.5")") +
                R"(<objectgroup><object gid="1" x="1020" y="16" width="8" height="4"/></objectgroup>)",
            R"(width="80" height="1" tilewidth="16" tileheight="16")"));
    Image expected({1280, 24});
    expected.fill({{0, 0}, {1280, 16}}, green);
    EXPECT_TRUE(draw(path, {"--no-objects"}) == expected);
    expected.fill({{1020, 20}, {8, 4}}, green);
    EXPECT_TRUE(draw(path) == expected);
}

TEST_F(MapTool, DrawsTheChosenLevel) {
    const std::string path = folder.write("a.ldtk", R"({"jsonVersion": "1.5.3", "defs": {"layers": [
        {"uid": 1, "intGridValues": [{"value": 1, "color": "#20c040"}]}]}, "levels": [
        {"identifier": "First", "pxWid": 8, "pxHei": 8, "layerInstances": []},
        {"identifier": "Second", "pxWid": 16, "pxHei": 8, "layerInstances": [{"__type": "IntGrid",
         "layerDefUid": 1, "__cWid": 2, "__cHei": 1, "__gridSize": 8, "intGridCsv": [0, 1]}]}]})");
    Image expected({16, 8});
    expected.fill({{8, 0}, {8, 8}}, green);
    EXPECT_TRUE(draw(path, {"--level", "Second"}) == expected);
    EXPECT_THAT(run({"map", path, folder / "b.png", "--level", "Secnd"}).errors,
                HasSubstr("did you mean 'Second'?"));
}

TEST_F(MapTool, DrawsAnLdtkLevelAtItsOwnSizeOrAllOfItsWorld) {
    const auto level = [](std::string_view name, int x, int offset) {
        return format_text(R"({{"identifier": "{}", "worldX": {}, "pxWid": 8, "pxHei": 8,
            "layerInstances": [{{"__type": "IntGrid", "layerDefUid": 1, "__cWid": 1, "__cHei": 1,
            "__gridSize": 8, "__pxTotalOffsetY": {}, "intGridCsv": [1]}}]}})",
                           name, x, offset);
    };
    const std::string path =
        folder.write("a.ldtk", R"({"jsonVersion": "1.5.3", "defs": {"layers": [
        {"uid": 1, "intGridValues": [{"value": 1, "color": "#20c040"}]}]}, "levels": [)" +
                                   level("East", 8, 4) + "," + level("West", -8, 0) + "]}");
    Image expected({24, 8});
    expected.fill({{0, 0}, {8, 8}}, green);
    expected.fill({{16, 4}, {8, 4}}, green);
    EXPECT_TRUE(draw(path, {"--world"}) == expected);
    EXPECT_TRUE(draw(path) == expected.cropped({{16, 0}, {8, 8}}));
}

TEST_F(MapTool, InspectsATileSet) {
    const Json facts = inspect(
        folder.write("a.tileset", R"({"count": [3, 2], "tiles": [{"id": 2, "wall": true}]})"));
    for (const auto& [key, value] :
         Row{{"tiles", "6"}, {"solid_tiles", "1"}, {"animated_tiles", "0"}})
        EXPECT_EQ(facts.find(key)->text, value);
}

TEST_F(MapTool, SaysWhyItCannotDraw) {
    const auto errors = [&](const std::string& text) {
        const Outcome outcome = run({"map", folder.write("a.tmx", text), folder / "a.png"});
        EXPECT_EQ(outcome.exit_code, 1);
        return outcome.errors;
    };
    EXPECT_THAT(errors(tmx(csv_layer("1,0,0,0"))), HasSubstr("land.png"));
    EXPECT_THAT(errors(tmx("", R"(width="2000" height="1" tilewidth="16" tileheight="16")")),
                HasSubstr("would be 32000x16 pixels; expected 1 to 16384"));
}

TEST_F(MapTool, InspectsATiledMap) {
    const Json facts = inspect(folder.write("cave.json", R"({"type": "map", "width": 2, "height": 1,
        "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "tiles": [{"id": 0,
        "type": "solid", "image": "rock.png", "imagewidth": 8, "imageheight": 8}]}],
        "layers": [{"type": "tilelayer", "data": [1, 0]}]})"));
    const Json& level = facts.find("levels")->items.at(0);
    EXPECT_EQ(facts.find("format")->text, "tiled");
    EXPECT_EQ(facts.find("missing_images")->items.at(0).text, folder / "rock.png");
    for (const auto& [key, value] : Row{{"name", "cave"}, {"px_width", "16"}, {"solid_cells", "1"}})
        EXPECT_EQ(level.find(key)->text, value);
}

TEST_F(MapTool, CountsWhatLdtksSamplesHold) {
    const auto samples = external_data("ldtk");
    if (!samples) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const std::vector<Row> rows = read_table(*samples + "/levels.tsv");
    ASSERT_FALSE(rows.empty());
    std::map<std::string, std::size_t> levels_seen;
    for (Row row : rows) {
        SCOPED_TRACE(row["file"] + " " + row["level"]);
        const Json facts = inspect(*samples + "/" + row["file"]);
        const Json& level = facts.find("levels")->items.at(levels_seen[row["file"]]++);
        EXPECT_EQ(facts.find("version")->text, row["json_version"]);
        row["name"] = row["level"];
        row["intgrid_cells"] = row["nonzero_intgrid_cells"];
        Words keys{"name",  "px_width",      "px_height",     "layers",
                   "tiles", "flipped_tiles", "intgrid_cells", "entities"};
        // A level in a linear layout is saved without its place.
        if (row["world_x"] != "-1") keys.insert(keys.end(), {"world_x", "world_y"});
        for (const std::string& key : keys) EXPECT_EQ(level.find(key)->text, row[key]) << key;
    }
}

TEST_F(MapTool, DrawsWhatTiledDraws) {
    const auto samples = external_data("tiled");
    if (!samples) GTEST_SKIP() << "needs LOAM_TEST_DATA";
    const std::vector<Row> rows = read_table(*samples + "/maps.tsv");
    ASSERT_FALSE(rows.empty());
    for (const Row& row : rows) {
        const std::string path = *samples + "/" + row.at("path");
        SCOPED_TRACE(path);
#ifdef __SANITIZE_ADDRESS__
        // Unoptimised, the widest pictures would take minutes.
        if (std::strtol(row.at("reference_size").c_str(), nullptr, 10) > 700) continue;
#endif
        const Image picture = draw(path, {"--no-objects"});
        if (row.at("reference_size") == "none") continue;
        const Image reference = must(read_png(path + ".ref.png"));
        ASSERT_EQ(picture.size(), reference.size());
        EXPECT_GE(agreement(picture, reference), 0.995);
    }
}

}  // namespace
}  // namespace loam::test
