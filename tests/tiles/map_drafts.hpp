#pragma once

// Maps drawn in letters. `.` is empty, `abcd` are the top left 2x2 tiles of the sheet "t" and
// `pqrs` those of "u", and a capital is a flipped tile.

#include <loam/core/format.hpp>

#include <cctype>
#include <cstdint>
#include <string>
#include <vector>

namespace loam::test {

using Rows = std::vector<std::string>;

struct SheetDraft {
    std::string name;
    int columns = 2;
};

struct LayerDraft {
    int id = 0;
    std::string name;
    Rows rows;
    std::string attributes{};
};

struct MapDraft {
    std::vector<LayerDraft> layers;
    std::vector<SheetDraft> sheets{{"t"}, {"u"}};

    [[nodiscard]] std::uint32_t gid_of(char letter) const {
        const int small = std::tolower(letter);
        const int number = small - (small < 'p' ? 'a' : 'p');
        std::uint32_t first = 1;
        for (const auto& [name, columns] : sheets) {
            if (letter != '.' && name == (small < 'p' ? "t" : "u"))
                return first + number / 2 * columns + number % 2 + (small != letter ? 1U << 31 : 0);
            first += 2 * columns;
        }
        return 0;
    }

    [[nodiscard]] std::string csv(const Rows& rows) const {
        std::string cells;
        for (const std::string& row : rows)
            for (const char letter : row) cells += format_text("{},", gid_of(letter));
        cells.pop_back();
        return cells;
    }

    [[nodiscard]] std::string tile_sets() const {
        std::string text;
        int first = 1;
        for (const auto& [name, columns] : sheets) {
            text += format_text(R"(<tileset firstgid="{0}" name="{1}" tilewidth="16"
                tileheight="16"><image source="{1}.png" width="{2}" height="32"/></tileset>)",
                                first, name, 16 * columns);
            first += 2 * columns;
        }
        return text;
    }

    [[nodiscard]] std::string tmx() const {
        std::string text = format_text(
            R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16">{})",
            layers[0].rows[0].size(), layers[0].rows.size(), tile_sets());
        for (const auto& [id, name, rows, attributes] : layers)
            text +=
                format_text(R"(<layer id="{}" name="{}" {}><data encoding="csv">{}</data></layer>)",
                            id, name, attributes, csv(rows));
        return text + "</map>";
    }
};

/// A level of LDtk with one row of the sheet "t" as its layer "Ground".
struct RoomDraft {
    std::string iid;
    std::string row;
    bool has_hero = false;
    int x = 0;
};

/// The levels are numbered in their order, as LDtk does by default.
inline std::string ldtk(const std::vector<RoomDraft>& rooms,
                        std::string_view layout = "LinearHorizontal") {
    std::string levels;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const auto& [iid, row, has_hero, left] = rooms[index];
        std::string tiles;
        for (std::size_t x = 0; x < row.size(); ++x)
            if (row[x] != '.')
                tiles +=
                    format_text(R"({}{{"px": [{}, 0], "src": [{}, {}]}})", tiles.empty() ? "" : ",",
                                16 * x, (row[x] - 'a') % 2 * 16, (row[x] - 'a') / 2 * 16);
        levels += format_text(
            R"({}{{"identifier": "Level_{}", "iid": "{}", "worldX": {}, "pxWid": {}, "pxHei": 16,
            "layerInstances": [{{"__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}},
            {{"__type": "Tiles", "__identifier": "Ground", "layerDefUid": 2, "__gridSize": 16,
            "__cWid": {}, "__cHei": 1, "__tilesetDefUid": 1, "gridTiles": [{}]}}]}})",
            index > 0 ? "," : "", index, iid, left, 16 * row.size(),
            has_hero ? R"({"__identifier": "Hero", "iid": "hero", "px": [4, 4]})" : "", row.size(),
            tiles);
    }
    return format_text(R"({{"jsonVersion": "1.5.3", "worldLayout": "{}", "defs": {{"tilesets": [
        {{"uid": 1, "identifier": "t", "relPath": "t.png", "tileGridSize": 16, "pxWid": 32,
        "pxHei": 32}}]}}, "levels": [{}]}})",
                       layout, levels);
}

/// What the saves in fixtures/release were made with.
inline MapDraft first_mine() {
    return {{{1,
              "Rock",
              {"............", "abababccabab", "ppqqppqqppqq", "aaaabbbbaaaa", "cccccccccccc"}},
             {2, "Built", Rows(5, "............")}}};
}
inline std::vector<RoomDraft> first_rooms() {
    return {{"hall", "aaaaaaab"}, {"cave", "aaaaaacc"}, {"yard", "aaaaaadd", true}};
}

}  // namespace loam::test
