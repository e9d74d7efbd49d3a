#include "generators.hpp"
#include "sokoban/parts.hpp"

namespace assetgen::sokoban {

std::vector<Folder> generate() {
    Sprites sprites;
    paint_masonry(sprites);
    paint_gardener(sprites);
    paint_props(sprites);
    paint_meadow(sprites);
    paint_signs(sprites);

    Pictures atlas;
    for (const auto& [handle, picture] : sprites) {
        const std::string_view path = loam::KnownPaths::find(handle.id);
        atlas.push_back({std::string(path.substr(path.find('/') + 1)), picture});
    }
    return {{.path = "games/sokoban/assets",
             .atlas = atlas,
             .effects = effects(),
             .music = {{"garden", garden_tune()}}}};
}

}  // namespace assetgen::sokoban
