#include "colony/parts.hpp"
#include "generators.hpp"

#include <loam/core/random.hpp>
#include <loam/tiles/autotile.hpp>

namespace assetgen::colony {

using namespace loam;
using namespace palette;

std::vector<Folder> generate() {
    Image page(sheet::size);
    paint_ground(page);
    paint_plants(page);
    paint_buildings(page);
    paint_settlers(page);
    paint_icons(page);
    return {{.path = "games/colony/assets",
             .pictures = {{"sprites", page}},
             .effects = effects(),
             .music = {{"island", island_air()}}}};
}

void stamp(Image& image, IVec2 position, std::string_view picture) {
    static constexpr std::array singles{ink, cream, skins[0], hairs[0]};
    static constexpr std::array<assetgen::Shades, 12> key{{{"owsa", singles},
                                                           {"1234", wood},
                                                           {"56789", leaf},
                                                           {"XxzZ", stone},
                                                           {"NnmM", earth},
                                                           {"JjhH", thatch},
                                                           {"CcdD", clay},
                                                           {"Rrp", berry},
                                                           {"FfyY", flame},
                                                           {"Vv", violet},
                                                           {"Uu", std::span(plaster).first(2)},
                                                           {"Tt", dyes[1]}}};
    assetgen::stamp(image, position, picture, key);
}

float grain(IVec2 point, int salt) {
    Random random((std::uint64_t{1} * salt * 4099 + point.y) * 4099 + point.x, "grain");
    return random.unit();
}

bool joins(int mask, IVec2 toward) {
    using namespace neighbours;
    constexpr std::array<int, 9> bits{north_west, north,      north_east, west,      0,
                                      east,       south_west, south,      south_east};
    return (mask & bits.at((toward.y + 1) * 3 + toward.x + 1)) != 0;
}

void put(Image& page, const sheet::Strip& strip, int frame, const Image& picture, IRect shadow) {
    require(frame < strip.frames && picture.size() == strip.frame_size,
            "frame {} does not fit its strip; change it in sheet.hpp", frame);
    Image shaded_picture(picture.size());
    assetgen::fill_oval(shaded_picture, shadow, palette::shadow);
    assetgen::overlay(shaded_picture, picture, {});
    page.paste(shaded_picture, strip[frame].position);
}

}  // namespace assetgen::colony
