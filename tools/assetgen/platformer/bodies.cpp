// What moves by physics: a crate, the parts of a rope bridge, and a seesaw.

#include "platformer/palette.hpp"

namespace assetgen::platformer {
namespace {

constexpr std::string_view crate = "UUUUUUUUUUUUUUUU UuuuuuuuuuuuuuvU UuCvvvvvvvvvvCVU "
                                   "UuvUUUUUUUUuvvVU UuvUVVUVVVuvVvVU UuvUVVUVVuvVUvVU "
                                   "UuvUVVUVuvVUUvVU UuvUVVUuvVUVUvVU UuvUVVuvVUVVUvVU "
                                   "UuvUVuvVUUVVUvVU UuvUuvVUVUVVUvVU UuvuvVUVVUVVUvVU "
                                   "UuvvVUUUUUUUUvVU UuCvvvvvvvvvvCVU UvVVVVVVVVVVVVVU "
                                   "UUUUUUUUUUUUUUUU";

constexpr std::string_view post = ". .UUUU UuuvVU UuvvVU UwwWCU UWWCCU UuvvVU UuvvVU UuvVVU UuvvVU "
                                  "UuvvVU UuvvVU UwwWCU UWWCCU UuvvVU UvvVVU";

/// With its piece of the hand rope, which overlaps the next so that a bend leaves no gap.
constexpr std::string_view plank = ". . wwWwwWwwWw EEEEEEEEEE ....E ....E ....E ....E ....E ....E "
                                   "....E ....E .uuuwuuuU .vvvWvvVU .VVVCVVVU .UUUUUUUU";

Image trestle() {
    Image image({tile, tile});
    for (int y = 2; y < tile; ++y) {
        const int half = 2 + (y - 2) * 5 / 13;
        image.fill({{8 - half, y}, {2 * half, 1}}, wood[0]);
        if (y == 2 || y == tile - 1) continue;
        image.fill({{9 - half, y}, {2 * half - 2, 1}}, wood[1]);
        image.fill({{9 - half, y}, {half - 1, 1}}, wood[2]);
    }
    stamp(image, {6, 2}, ".UU. UzyU UyYU .UU.", key);
    return image;
}

/// Its ends are painted as the cottage's roof is.
Image board() {
    Image image({4 * tile, 4});
    for (int x = 0; x < image.size().x; ++x) {
        const Ramp& ramp = x < 10 || x >= image.size().x - 10 ? fur : wood;
        const bool end = x == 0 || x == image.size().x - 1;
        for (int y = 0; y < 4; ++y) image[{x, y}] = ramp[end ? 0 : 3 - y];
    }
    return image;
}

}  // namespace

void paint_bodies(Image& sheet) {
    stamp(sheet, corner_of(46), crate, key);
    stamp(sheet, corner_of(47), post, key);
    stamp(sheet, corner_of(55) + IVec2{3, 0}, plank, key);
    sheet.paste(trestle(), corner_of(56));
    sheet.paste(board(), corner_of(57));
}

}  // namespace assetgen::platformer
