#include "sokoban/canvas.hpp"

namespace assetgen::sokoban {

using namespace loam;
using namespace palette;

void stamp(Image& image, IVec2 position, std::string_view picture) {
    static constexpr std::array singles{ink, cream};
    static constexpr std::array<assetgen::Shades, 10> key{{{"ow", singles},
                                                           {"Nnm", soil},
                                                           {"1234", wood},
                                                           {"56789", leaf},
                                                           {"XxzZ", stone},
                                                           {"UuvV", sand},
                                                           {"Bbi", denim},
                                                           {"jHh", straw},
                                                           {"Rrp", rose},
                                                           {"Ss", skin}}};
    assetgen::stamp(image, position, picture, key);
}

void put(Sprites& sprites, const sheet::Strip& strip, int frame, const Image& picture) {
    require(frame < strip.frames && picture.size() == strip.frame_size,
            "frame {} does not fit its strip; change it in sheet.hpp", frame);
    Image& image = sprites.try_emplace(strip.picture, strip.size()).first->second;
    const IVec2 first = strip[frame].region.position;
    const IVec2 last = picture.size() - 1;
    for (int y = -1; y <= picture.size().y; ++y)
        for (int x = -1; x <= picture.size().x; ++x)
            image[first + IVec2{x, y}] = picture[glm::clamp({x, y}, {}, last)];
}

}  // namespace assetgen::sokoban
