// What the floors and walls of each theme are made of.

#include "descent/materials.hpp"
#include "descent/parts.hpp"

namespace assetgen::descent {
namespace {

struct Theme {
    Ramp trim;
    Ramp glow;
    Material floor;
    Material corridor;
    Material pit;
    Material top;
    Material face;
};

// Details of the ground.
constexpr std::string_view crack = "a....... .aa...a. ..daaad. ....a... ....da.. ......aa";
constexpr std::string_view pebbles = ".dd..... dcca.... .aa...d. .....dca ..d...a. ..a.....";
constexpr std::string_view drain = "aaaaaaa adadada adadada adadada adadada aaaaaaa";
constexpr std::string_view stain = "..bbb... .bbaabb. bbaaaab. .bbaabbb ...bbb..";
constexpr std::string_view lichen = "..ww.... .wxxw... wxxwww.. .www..ww .....wxw ..w...w.";
constexpr std::string_view spores = ".p..... .o..... .....p. .....o. ..o....";
constexpr std::string_view rune = "..aaa.. .a...a. a..w..a a.wxw.a a..w..a .a...a. ..aaa..";
constexpr std::string_view vein = "o....... .op..... ..opo..o ....ppo. ....o... ...o....";
constexpr std::string_view tuft = "..x..... x.x.x... .wxw.... .aaa..x. ....x.x. .....ww.";
constexpr std::string_view blooms = ".C...... CLC..... .C....C. .w...CLC ......C. ......w.";
constexpr std::string_view twig = "66.......... 5566....66.. ..556666556. ....5555..56";
constexpr std::string_view puddle = "...ooooo... .ooopppooo. oooooooopoo .ooooooooo. ...dddd....";
constexpr std::string_view splinter =
    "B......... BB........ .aBB...... ...aBB..AB .....BB.a. .....a....";
constexpr std::string_view shard = "..q... .qpo.. .ppo.p .poo.o .aaa.a";
constexpr std::string_view lily_pad = "..xxxx.. .xyyyxx. xyyxx... xyxxxxxw .xxxxww. ..wwww..";
constexpr std::string_view crust = "..ooo.. .o555o. o55#55o o555oo. .ooo...";
constexpr std::string_view bubbles = ".d.... d.d... .d...d ...... ...d..";

// Details of walls.
constexpr std::string_view vent =
    "aaaaaaaaaa a########d a22222222d a########d a22222222d a########d dddddddddd";
constexpr std::string_view hazard =
    "yy##yy##yy##yy## y##yy##yy##yy##y ##yy##yy##yy##yy #xx##xx##xx##xx#";
constexpr std::string_view pipe =
    "..43........43.. 3343333333334333 2232222222223222 1121111111112111 aa21aaaaaaaa21aa";
constexpr std::string_view dials = "1111111 1qp#L#1 1pp###1 1###q#1 1111111";
constexpr std::string_view brackets = ".pqqp.... opppoo... .aaaa.qq. .....oppo ..qp..aa. ..aa.....";
constexpr std::string_view creeper = "xyxxyxwxx wx.wyx.xw .x..xw.x. .w..x..y. ....y..w. ....w....";
constexpr std::string_view skull =
    "..####.. .######. ##BCCB## #BCDDCB# #B#CC#B# ##BCCB## ##B##B## dddddddd";
constexpr std::string_view banner =
    "KLLLLLLK .xyyyyx. .xyLLyx. .xLyyLx. .xyLLyx. .xyyyyx. .xy..yx. .x....x.";
constexpr std::string_view fissure =
    "..o... ..po.. ..op.. ...qo. ..oqp. .oq.op .pq... .qro.. oqrqo.";
constexpr std::string_view knothole = "..ddd.. .daaad. da###ac da###ab .ba#ab. ..bbb..";
constexpr std::string_view grille =
    ".aaaaaa. a#2#2#2a a#2#2#2a a#2#2#2a a#2#2#2a ddpqpddd ..opo... ...p.... ...o....";
constexpr std::string_view ribs = "CCCCCCCCCCC C.C.C.C.C.C C.C.C.C.C.B B.B.B.B.B.. .B.B.B.....";
constexpr std::string_view geode =
    "...r..... ..rqp..r. ..rqp.rqo q.qpo.qpo qpqpoqpo. .pppopoa. .aaaaaa..";

using enum Pattern;

/// The tops of walls are dark with bright edges, so that in any light they are not taken for floor.
Ramp capstone(std::uint32_t body) {
    const Color color = rgb(body);
    return {lerp(color, ink, 0.7F), lerp(color, ink, 0.3F), color, lerp(color, bone[3], 0.3F)};
}

Theme works() {
    return {gold,
            cyan,
            {blocks, {1, 1}, tones_of(0x70737e, 0.08F), {crack, stain, drain, pebbles}},
            {plates, {1, 1}, tones_of(0x606e86, 0.12F), {stain, drain}},
            {blotches, {4, 4}, tones_of(0x171424, 0.06F)},
            {plates, {1, 1}, capstone(0x3e4660), {drain, stain}},
            {plates,
             {2, 1},
             tones_of(0x94a0ba, 0.16F),
             {vent, hazard, pipe, dials, pipe, hazard, vent}}};
}

Theme fungal_caves() {
    return {
        green,
        cyan,
        {blotches, {4, 4}, tones_of(0x527068, 0.17F), {lichen, pebbles, spores, lichen, pebbles}},
        {blotches, {4, 4}, tones_of(0x6e675c, 0.16F), {pebbles, crack, pebbles}},
        {ripples, {4, 4}, ramp_of(0x0f2c40, 0x12384e, 0x14485e, 0x1f8496), {bubbles, spores}},
        {cobbles, {2, 2}, capstone(0x483c68), {lichen, spores, lichen}},
        {cobbles,
         {2, 3},
         tones_of(0x8e82ac, 0.2F),
         {brackets, creeper, brackets, creeper, spores}}};
}

Theme crypt() {
    return {red,
            acid,
            {blocks, {1, 1}, tones_of(0x7c7878, 0.1F), {crack, rune, pebbles, crack, splinter}},
            {courses, {2, 2}, tones_of(0x726866, 0.1F), {crack, pebbles}},
            {ripples, {4, 4}, ramp_of(0x14101f, 0x18182a, 0x1c2430, 0x2c4a3c)},
            {blocks, {1, 1}, capstone(0x564650), {crack, pebbles, crack}},
            {courses, {2, 4}, tones_of(0xbca88a, 0.17F), {skull, banner, skull, crack, skull}}};
}

Theme magma_core() {
    return {red,
            fire,
            {cobbles, {2, 2}, tones_of(0x6c5c62, 0.08F), {vein, pebbles, vein}},
            {blotches, {4, 4}, tones_of(0x62585c, 0.16F), {pebbles, spores, crack}},
            {cobbles,
             {2, 2},
             {fire[2], rgb(0xd8481e), rgb(0xe45a1e), rgb(0xf88424)},
             {crust, crust, crust}},
            {cobbles, {2, 2}, capstone(0x40283a), {vein, crack}},
            {cobbles, {3, 1}, tones_of(0xa06a60, 0.22F), {fissure, vein, fissure, fissure}}};
}

Theme mossy_roots() {
    return {green,
            acid,
            {blotches,
             {4, 4},
             tones_of(0x557548, 0.13F),
             {tuft, pebbles, blooms, tuft, twig, tuft, lichen}},
            {blotches, {4, 4}, tones_of(0x7e6c50, 0.09F), {pebbles, twig, pebbles, tuft}},
            {ripples,
             {3, 6},
             ramp_of(0x14303e, 0x183c4a, 0x1c4a56, 0x3a7c80),
             {lily_pad, bubbles, lily_pad}},
            {cobbles, {2, 5}, capstone(0x523428), {lichen, knothole, tuft, lichen}},
            {cobbles,
             {7, 1},
             tones_of(0xa8784e, 0.2F),
             {creeper, knothole, creeper, brackets, creeper}}};
}

Theme flooded_cellars() {
    return {green,
            ramp_of(0x2c4866, 0x48749a, 0x78b0cc, 0xc4ecf4),
            {courses, {2, 2}, tones_of(0x68747e, 0.09F), {puddle, crack, lichen, puddle, drain}},
            {courses, {1, 4}, tones_of(0x7e684e, 0.12F), {stain, puddle}},
            {ripples,
             {3, 6},
             ramp_of(0x162c52, 0x1a3862, 0x204674, 0x4880b0),
             {bubbles, lily_pad, bubbles}},
            {blocks, {2, 2}, capstone(0x343c50), {lichen, crack, stain}},
            {courses, {4, 4}, tones_of(0xb47c68, 0.18F), {grille, creeper, grille, creeper}}};
}

Theme bone_warren() {
    return {red,
            fire,
            {blotches,
             {5, 5},
             tones_of(0x7c6860, 0.09F),
             {splinter, pebbles, crack, splinter, lichen, pebbles}},
            {cobbles, {4, 4}, tones_of(0x706462, 0.08F), {splinter}},
            {blotches, {4, 4}, tones_of(0x1e1220, 0.08F)},
            {cobbles, {4, 4}, capstone(0x4c3c40), {crack, ribs, crack}},
            {cobbles, {5, 3}, tones_of(0xc0ac8c, 0.2F), {skull, ribs, skull, skull, ribs, skull}}};
}

Theme crystal_heart() {
    return {cyan,
            rose,
            {cobbles, {2, 2}, tones_of(0x626486, 0.07F), {shard, spores, crack, pebbles}},
            {blotches, {4, 4}, tones_of(0x56647e, 0.1F), {pebbles, spores}},
            {ripples, {3, 5}, ramp_of(0x48185a, 0x5e1c68, 0x7c2478, 0xe058b0), {bubbles, bubbles}},
            {cobbles, {3, 2}, capstone(0x382c6c), {geode, shard, geode}},
            {cobbles, {5, 1}, tones_of(0x907cd4, 0.22F), {geode, shard, geode, fissure}}};
}

/// `side` is that of a cell, in pixels.
Pictures tiles_of(const Theme& theme, int side) {
    constexpr int wall_height = 16;
    const Dyes dyes{.trim = theme.trim, .glow = theme.glow};
    const IVec2 square{side};
    return {{"floor", variants_of(theme.floor, square, dyes)},
            {"corridor", variants_of(theme.corridor, square, dyes)},
            {"pit", variants_of(theme.pit, square, dyes)},
            {"top", variants_of(theme.top, square, dyes)},
            {"face", as_faces(variants_of(theme.face, {side, wall_height}, dyes))}};
}

}  // namespace

std::vector<Pictures> mine_themes() {
    return {tiles_of(works(), 16), tiles_of(fungal_caves(), 16), tiles_of(crypt(), 16),
            tiles_of(magma_core(), 16)};
}

std::vector<Pictures> tree_themes() {
    return {tiles_of(mossy_roots(), 32), tiles_of(flooded_cellars(), 32),
            tiles_of(bone_warren(), 32), tiles_of(crystal_heart(), 32)};
}

}  // namespace assetgen::descent
