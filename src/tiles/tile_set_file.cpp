// The .tileset format, which docs/tiles.md describes.

#include <loam/core/limits.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/versioned_json.hpp>
#include <loam/tiles/tile_set.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace loam {
namespace {

constexpr int most_tiles = std::numeric_limits<TileId>::max();

/// Holds the place of the properties, which may be of any type and so are read by hand.
struct PropertiesEntry {};

struct TileEntry {
    TileId id = 0;
    Handle<Texture> texture{};
    std::optional<IRect> region{};
    Color tint{};
    Vec2 offset{};
    Vec2 size{};
    bool stands = false;
    std::vector<std::pair<TileId, float>> animation{};
    bool wall = false;
    SolidCell solid{};
    PropertiesEntry properties{};
};

struct TileSetFile {
    Handle<Texture> texture{};
    IVec2 tile{16, 16};
    IVec2 count{};
    std::uint16_t margin = 0;
    std::uint16_t spacing = 0;
    std::vector<TileEntry> tiles{};
};

Property::List properties_of(const Json& json);

Property::Value value_of(const Json& json) {
    switch (json.kind) {
    case Json::Kind::null: return {};
    case Json::Kind::boolean: return json.text == "true";
    case Json::Kind::string: return json.text;
    case Json::Kind::number:
        if (const auto whole = parse_number<std::int64_t>(json.text)) return *whole;
        return parse_number<double>(json.text).value_or(0);
    default: return properties_of(json);
    }
}

Property::List properties_of(const Json& json) {
    Property::List list;
    for (const Json& item : json.items) list.push_back({item.key, value_of(item)});
    return list;
}

Result<> check_sheet(const TileSetFile& file) {
    const auto within = [](IVec2 pair, int least, int most) {
        return std::min(pair.x, pair.y) >= least && std::max(pair.x, pair.y) <= most;
    };
    constexpr int side = limits::image_side;
    if (!within(file.tile, 1, side))
        return fail("'tile' is {}x{}; expected sides from 1 to {}", file.tile.x, file.tile.y, side);
    if (!within(file.count, 0, side) || file.count.x * file.count.y > most_tiles)
        return fail("'count' is {}x{}; expected up to {} tiles", file.count.x, file.count.y,
                    most_tiles);
    if (!within(file.count * (file.tile + int{file.spacing}) + (file.margin - file.spacing),
                -most_tiles, side))
        return fail("its tiles reach past {} pixels, which no image does", side);
    return {};
}

/// Collisions look for a cell's shape in that cell alone.
bool stays_in_cell(const SolidCell& solid) {
    const auto is_part = [](float part) { return part >= 0 && part <= 1; };
    const Rect box = solid.box;
    return std::ranges::all_of(std::array{box.position.x, box.position.y, box.size.x, box.size.y,
                                          box.end().x, box.end().y, solid.dip_left,
                                          solid.dip_right},
                               is_part);
}

Result<> add_entry(TileSet& set, const TileSetFile& file, const TileEntry& entry,
                   const Json& json) {
    const bool on_sheet = entry.id <= file.count.x * file.count.y;
    if (entry.id == 0) return fail("a tile needs an 'id' from 1 up; 0 is the empty cell");
    if (!on_sheet && entry.id > set.tiles.size())
        return fail("the id {} leaves a gap; the next new tile is {}", entry.id, set.tiles.size());
    if (entry.solid.cost == 0) return fail("tile {} has the cost 0; expected 1 or more", entry.id);
    if (!stays_in_cell(entry.solid))
        return fail("the shape of tile {} leaves its cell; expected fractions from 0 to 1",
                    entry.id);

    if (entry.id == set.tiles.size()) set.add({});
    TileInfo& tile = set.tiles[entry.id];
    if (entry.texture) tile = {.texture = entry.texture};
    if (entry.region && !entry.texture) tile.texture = file.texture;
    tile.region = entry.region.value_or(tile.region);
    tile.tint = entry.tint;
    tile.offset = entry.offset;
    tile.size = entry.size;
    tile.stands = entry.stands;
    for (const auto& [id, seconds] : entry.animation) tile.animation.push_back({id, seconds});
    tile.solid = entry.wall ? SolidCell::wall() : entry.solid;
    if (const Json* properties = json.find("properties"))
        tile.properties = properties_of(*properties);
    return {};
}

Result<> check_frames(const TileSet& set, const TileEntry& entry) {
    for (const auto& [id, seconds] : entry.animation) {
        if (set.find(id) == nullptr)
            return fail("an animation shows tile {}; expected one from 1 to {}", id,
                        set.tiles.size() - 1);
        if (!(seconds > 0)) return fail("a frame lasts {} seconds; expected more than 0", seconds);
    }
    return {};
}

Result<TileSet> tile_set_of(const TileSetFile& file, const Json& json, std::string_view source) {
    if (const Result<> sound = check_sheet(file); !sound)
        return fail("{}:{}: {}", source, json.line, sound.error().message);
    TileSet set;
    set.add_sheet({.texture = file.texture, .region = {IVec2(file.margin), file.tile}}, file.count,
                  file.spacing);

    std::vector<bool> described(most_tiles + 1);
    const auto each_entry = [&](const auto& visit) -> Result<> {
        for (std::size_t index = 0; index < file.tiles.size(); ++index) {
            const Json& item = json.find("tiles")->items[index];
            if (const Result<> done = visit(file.tiles[index], item); !done)
                return fail("{}:{}: {}", source, item.line, done.error().message);
        }
        return {};
    };
    const auto add = [&](const TileEntry& entry, const Json& item) -> Result<> {
        if (described[entry.id]) return fail("tile {} is described twice", entry.id);
        described[entry.id] = true;
        return add_entry(set, file, entry, item);
    };
    const auto check = [&](const TileEntry& entry, const Json&) {
        return check_frames(set, entry);
    };
    return each_entry(add).and_then([&] { return each_entry(check); }).map([&] {
        return std::move(set);
    });
}

}  // namespace

Result<TileSet> parse_tile_set(std::string_view text, std::string_view source) {
    Result<Json> json = parse_json(text, source);
    if (!json) return fail(json.error());
    if (json->find("version") != nullptr)
        if (const Result<int> version = take_version(*json, source, 1); !version)
            return fail(version.error());

    const auto accept_object = [](const Json& properties, void*) -> Result<> {
        if (properties.kind == Json::Kind::object) return {};
        return fail("expected an object in braces");
    };
    const JsonOverride properties{.type = &detail::type_slot<PropertiesEntry>.get(),
                                  .read = accept_object};
    TileSetFile file;
    return read_json(*json, source, detail::type_slot<TileSetFile>.get(), &file, properties)
        .and_then([&] { return tile_set_of(file, *json, source); });
}

}  // namespace loam
