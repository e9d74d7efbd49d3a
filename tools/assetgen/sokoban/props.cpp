// Crates, their beds and small effects.

#include "sokoban/canvas.hpp"
#include "sokoban/parts.hpp"

namespace assetgen::sokoban {

using namespace loam;
using namespace palette;

namespace {

constexpr std::string_view empty_crate = R"(
    ..oooooooooooo..
    .o444444444443o.
    .o4NNNNNNNNNN3o.
    .o4Nnnnnnmnnn3o.
    .o4Nnmnnnnnnn3o.
    .o4Nnnnnnnnmn3o.
    .o4Nnnnmnnnnn3o.
    .o444444444443o.
    .o111111111111o.
    .o331333333132o.
    .o321222222122o.
    .o331111111132o.
    .o321333333122o.
    .o221222222121o.
    ..oooooooooooo..)";

constexpr std::string_view seedling = R"(
    .55..55.
    59955985
    5898875.
    .5585...
    ..575...)";

constexpr std::string_view foliage = R"(
    ....55.555.5....
    ..558959985855..
    .58988788879885.
    5987787787787785
    .57887887788775.
    5877676776677675
    .55766566657655.
    ...555.555.55...)";

constexpr std::string_view bud = ".p. prR .R.";

Image crate(int frame) {
    Image image(sheet::crate.frame_size);
    fill_oval(image, {{1, 18}, {16, 6}}, shadow);
    stamp(image, {0, 7}, empty_crate);
    if (frame == 0) {
        stamp(image, {4, 8}, seedling);
        return image;
    }
    // A crate that is home gets a coat of paint as well, which shows on the smallest screen.
    for (std::size_t shade = 0; shade < wood.size(); ++shade)
        recolor(image, wood.at(shade), std::array{denim[0], denim[1], denim[2], cream}.at(shade));
    stamp(image, {0, frame == 1 ? 7 : 6}, foliage);
    if (frame == 2)
        for (const IVec2 place : {IVec2{2, 6}, {7, 4}, {11, 7}}) stamp(image, place, bud);
    if (frame >= 3) {
        const int sway = frame - 3;
        stamp(image, {5 + sway, 2}, white_flower);
        stamp(image, {1, 6 - sway}, red_flower);
        stamp(image, {10, 5 + sway}, pink_flower);
        stamp(image, {6, 9}, ".h. hjh .h.");
    }
    return image;
}

Image bed(int frame) {
    Image image(sheet::goal.frame_size);
    stamp(image, {1, 1}, R"(
        ...mmmmmmm...
        .mmNNNNNNNmm.
        .mNNnnnnnNNm.
        mNNnnnnnnnnNm
        mNnnnnnnnmnnm
        mNnnnnnnnnnnm
        mNnmnnnnnnnnm
        mNnnnnnnnnnnm
        mnnnnnnnnnmnm
        VmnnmnnnnnnmV
        .mmnnnnnnnmm.
        .VVmmmmmmmVV.
        ...VVVVVVV...)");
    stamp(image, {5, 5},
          frame == 0 ? "..j.. .jHj. jHhHj .jHj. ..j.." : "..H.. .jhj. HhwhH .jhj. ..H..");
    return image;
}

void put_pictures(Sprites& sprites, const sheet::Strip& strip,
                  std::initializer_list<std::string_view> pictures) {
    int frame = 0;
    for (const std::string_view picture : pictures) {
        Image image(strip.frame_size);
        stamp(image, {}, picture);
        put(sprites, strip, frame++, image);
    }
}

}  // namespace

void paint_props(Sprites& sprites) {
    for (int frame = 0; frame < sheet::crate.frames; ++frame)
        put(sprites, sheet::crate, frame, crate(frame));
    for (int frame = 0; frame < sheet::goal.frames; ++frame)
        put(sprites, sheet::goal, frame, bed(frame));

    put_pictures(sprites, sheet::petals,
                 {".pp ppr pr.", ".rr rrR rR.", ".ww wwV wV.", ".hh hhH hH.", ".ii iib ib."});
    put_pictures(sprites, sheet::dust,
                 {".www. wwwww wwwwV wwwVV .VVV.", "..... .ww.. .wwV. ..VV. .....",
                  "..... ..... ..w.. ..... ....."});
    put_pictures(sprites, sheet::sparkle,
                 {"...h... ...w... ..hwh.. hwwwwwh ..hwh.. ...w... ...h...",
                  "....... ...h... ...w... .hwwwh. ...w... ...h... .......",
                  "....... ....... ...h... ..hwh.. ...h... ....... ......."});
}

}  // namespace assetgen::sokoban
