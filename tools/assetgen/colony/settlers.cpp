// One little person, in every pose, dye and face.

#include "colony/parts.hpp"

namespace assetgen::colony {

using namespace loam;
using namespace palette;
using sheet::Facing;

namespace {

/// By facing.
constexpr std::array<std::string_view, 3> heads{".aaaa. aaaaaa assssa sossos .ssss.",
                                                ".aaaa. aaaaaa aaaaaa aaaaaa .saas.",
                                                ".aaaa. aaaaaa aaasss aassos .ssss."};
/// By step.
constexpr std::array<std::string_view, sheet::steps> bodies{
    "tttttt stttts .TTTT. .1..1.", "stttt. .ttttt .TTTTs .1..1. .1....",
    "tttttt stttts .TTTT. .1..1.", ".tttts ttttt. sTTTT. .1..1. ....1."};
constexpr std::array<std::string_view, sheet::steps> bodies_from_side{
    ".tttt. stttts .TTTT. 1....1", ".tttt. .tstt. .TTTT. ..11.. ..1...",
    ".tttt. .ttst. .TTTT. .1..1.", ".tttt. .tstt. .TTTT. ..11.. ...1.."};

/// Carried on the head, where it shows even in a crowd.
constexpr std::array<std::string_view, sheet::loads> loads{
    ".", "...prr.... ..rrRpr... .prRrrRrr. ..hhhhhj.. ..jhjjjJ..",
    ". . 3333333344 2232222343 1221122144"};

Image walker(int load, Facing facing, int step) {
    Image figure(sheet::settlers.frame_size);
    const int top = 9 - step % 2;  // Bobbing.
    stamp(figure, {4, top}, heads.at(static_cast<std::size_t>(facing)));
    stamp(figure, {4, top + 5}, (facing == Facing::side ? bodies_from_side : bodies).at(step));
    stamp(figure, {2, top - 4}, loads.at(load));
    return figure;
}

Image worker(bool chops, bool strikes) {
    Image figure(sheet::settlers.frame_size);
    stamp(figure, {3, 14}, bodies_from_side[2]);
    stamp(figure, strikes ? IVec2{4, 10} : IVec2{3, 9}, heads[2]);
    if (!chops) {
        stamp(figure, {8, strikes ? 15 : 12}, strikes ? "tts" : "..r .ts t..");
    } else if (strikes) {
        stamp(figure, {7, 14}, "ts333z ....zZ ....ZZ");
    } else {
        stamp(figure, {8, 7}, ".zZZ .3zZ .3.. .3.. .3.. .3.. .s.. t...");
    }
    return figure;
}

Image posed(int pose) {
    if (pose >= sheet::first_picking) return worker(pose >= sheet::first_chopping, pose % 2 == 1);
    return walker(pose / (3 * sheet::steps), static_cast<Facing>(pose / sheet::steps % 3),
                  pose % sheet::steps);
}

}  // namespace

void paint_settlers(Image& page) {
    static_assert(dyes.size() == sheet::dyes && hairs.size() == sheet::faces);
    for (int pose = 0; pose < sheet::poses; ++pose) {
        Image model = posed(pose);
        outline(model, ink);
        for (int look = 0; look < sheet::dyes * sheet::faces; ++look) {
            const int dye = look / sheet::faces;
            const int face = look % sheet::faces;
            Image figure = model;
            for (const int shade : {0, 1})
                recolor(figure, dyes[1].at(shade), dyes.at(dye).at(shade));
            recolor(figure, hairs[0], hairs.at(face));
            recolor(figure, skins[0], skins.at(face));
            put(page, sheet::settlers, sheet::settler_frame(dye, face, pose), figure,
                {{2, 16}, {10, 4}});
        }
    }
}

}  // namespace assetgen::colony
