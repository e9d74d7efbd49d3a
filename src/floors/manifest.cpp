#include "key_reader.hpp"

#include <loam/floors/manifest.hpp>

#include <algorithm>

namespace loam {
namespace {

using detail::KeyReader;

constexpr std::size_t most_themes = 64;

void read_view(KeyReader& keys, Manifest& manifest) {
    const bool top_down = keys.choice("view", {"iso", "topdown"}) == 1U;
    IVec2 tile{32, top_down ? 32 : 16};
    int wall = -1;
    keys.numbers("tile",
                 {{"the width", &tile.x, 4, 256},
                  {"the height", &tile.y, 4, 256},
                  {"the walls' height", &wall, 0, 256}},
                 1);
    if (wall < 0) wall = top_down ? tile.y / 2 : tile.y;
    manifest.projection = {top_down ? ViewKind::top_down : ViewKind::isometric, Vec2(tile),
                           static_cast<float>(wall)};
    keys.numbers("map", {{"the width", &manifest.map.x, 12, 1024},
                         {"the height", &manifest.map.y, 12, 1024}});
    keys.numbers("frame", {{"the width", &manifest.frame.x, 64, 8192},
                           {"the height", &manifest.frame.y, 64, 8192}});
}

void read_curves(KeyReader& keys, Manifest& manifest) {
    keys.numbers("danger", {{"the base", &manifest.danger.base, 0, 10'000},
                            {"the linear term", &manifest.danger.linear, 0, 10'000},
                            {"the quadratic term", &manifest.danger.quadratic, 0, 10'000}});
    keys.numbers("density", {{"the growth a floor", &manifest.density.growth, 0, 10},
                             {"the cap", &manifest.density.cap, 0.1, 10}});
    Manifest::Loot& loot = manifest.loot;
    keys.numbers("loot", {{"the base", &loot.base, 0, 10'000},
                          {"the floors for one more item", &loot.floors_an_item, 1, 10'000},
                          {"the floors a tier", &loot.floors_a_tier, 1, 10'000}});
    keys.numbers("sight", {{"the shrinking a floor", &manifest.sight.shrink, 0, 1},
                           {"the minimum", &manifest.sight.minimum, 0.01, 1}});
    keys.numbers("xp", {{"the growth a floor", &manifest.experience, 0, 100}});
}

void read_depths(KeyReader& keys, Manifest& manifest) {
    keys.numbers("startdepth", {{"the first floor", &manifest.start_depth, 1, Depths::deepest}});
    if (int last = 0;
        keys.numbers("lastdepth", {{"the last floor", &last,
                                    static_cast<double>(manifest.start_depth), Depths::deepest}}))
        manifest.last_depth = last;
}

void read_themes(KeyReader& keys, Manifest& manifest) {
    const KeyLine* const line = keys.claim("themes");
    if (line == nullptr) return;
    std::vector<int> firsts(std::max<std::size_t>(line->words().size(), 1));
    if (firsts.size() > most_themes) {
        keys.refuse(line->line, "there are {} themes; expected {} at most", firsts.size(),
                    most_themes);
        return;
    }
    std::vector<detail::NumberSlot> slots;
    slots.reserve(firsts.size());
    for (int& first : firsts)
        slots.push_back({"a theme's first floor", &first, 1, Depths::deepest});
    if (!keys.numbers("themes", slots)) return;
    if (std::ranges::is_sorted(firsts))
        manifest.themes = firsts;
    else
        keys.refuse(line->line, "'themes' has '{}'; expected floors in rising order", line->value);
}

}  // namespace

Difficulty Manifest::at(int depth) const {
    const int below = std::max(depth - 1, 0);
    const double n = below;
    const auto begun = std::ranges::upper_bound(themes, depth) - themes.begin();
    return {.danger = danger.base + danger.linear * n + danger.quadratic * n * n,
            .density = std::min(1 + density.growth * n, density.cap),
            .items = loot.base + below / loot.floors_an_item,
            .tier = below / loot.floors_a_tier,
            .sight = std::max(1 - sight.shrink * n, sight.minimum),
            .experience = 1 + experience * n,
            .theme = std::max(static_cast<int>(begun), 1)};
}

Manifest parse_manifest(std::string_view text, std::string_view file, Findings& findings) {
    const std::size_t earlier = findings.size();
    Manifest manifest{.file = std::string(file), .lines = parse_key_lines(text)};
    KeyReader keys(manifest.lines, file, findings);
    keys.text("name", manifest.name);
    keys.text("game", manifest.game);
    keys.text("rooms", manifest.rooms);
    keys.text("catalog", manifest.catalog);
    keys.text("sprites", manifest.sprites);
    keys.text("tiles", manifest.tiles);
    read_view(keys, manifest);
    read_depths(keys, manifest);
    read_curves(keys, manifest);
    read_themes(keys, manifest);
    keys.refuse_unknown_keys();
    detail::sort_by_line(findings, earlier);
    return manifest;
}

}  // namespace loam
