// The HUD's icons, and the specks that float over the land.

#include "colony/parts.hpp"

#include <algorithm>

namespace assetgen::colony {

using namespace loam;
using namespace palette;

namespace {

/// In the order of sheet::Icon.
constexpr std::array<std::string_view, sheet::icons.frames> icon_pictures{
    "....ww...... ....ww.ww... .ww.ww.ww... .ww.ww.ww.ww .wwuwwuww.ww .wwwwwwwwuww wuwwwwwwwwww "
    "wwwwwwwwwwwu .wwwwwwwwwu. ..wwwwwwwuu. ...wwwwwuu.. ...uuuuuuu..",
    "....nmmn.... ....mMmm.... ...nmmmmn... ...mmmMMm... ..nmmmnnmn.. ..mMMmmmmm.. .nmnnmmmmmn. "
    ".mmmmmmMMmm. nmmmmmmnnmmn mmMMMmmmmmmm mmnnnmmmMMmm nmmmmmmmnnmn",
    "............ ZZZ.ZZZZ.ZZZ zzx.zzzx.zzx zzZZzzzzZZzx XXXXXXXXXXXX zzzXzzzzXzzx xxxXxxxxXxxx "
    "XXXXXXXXXXXX zXzzzzXzzzzX xXxxxxXxxxxX XXXXXXXXXXXX",
    ".....xx..... ....xxxx.... ...xxxxxx... ....yYYy.... ....yYYy.... ....fyyf.... ....xxxx.... "
    ".....32..... .....32..... .....32..... .....32..... ....Zzzx....",
    "...HHHHHH... ..Hhhhhhhj.. .Hhjhhhjhhj. Hhhhhjhhhhjj hjhhhhhhjhjj JJJJJJJJJJJJ .UUUUUUUUUU. "
    ".wwww22wwww. .wyyw33wyyw. .wyyw33wyyw. .wwww33wwww. .zzzz33zzzz.",
    ".....44..... ...443344... .4433cc3344. 433ccwwcc334 3cCccwwccCc3 .cCccccccCc. .cCwwwwwwCc. "
    ".cCw1111wCc. .cCw1hH1wCc. .cCwrrhhwCc. .cCw33jjwCc.",
    "........444. .........344 ........33.4 .......33... ......33.... ..ZZ.33..... .ZZZz3...... "
    "ZZZzzz...... ZZzzzxx..... Zzzzxx...... zzzxx....... zxxx........",
    "...aaaaaa... ..aaaaaaaa.. ..aaassaaa.. ..assssssa.. ..ssossoss.. ..spssssps.. ...ssssss... "
    "..tttttttt.. .tttttttttt. .stTttttTts. ...TTTTTT... ...11..11...",
    "......88.99. ......2898.. .....22.7... ...prr.2.... ..pwrrR.prr. ..rrrrRpwrrR ..rrrRRrrrrR "
    ".prRRR.rrrRR pwrrRprrRRR. rrrrRwrrR... rrrRRrrRR... .RRR.RRR....",
    "............ ...33333444. ..332223444h ..2222224j4h ..1211114444 ...11111.hh. .3333333444. "
    "33222233444h 222232224j4h 121111114444 .1111111.hh.",
    ".....yy..... .y...yy...y. ..y......y.. ....YYyy.... ...YYyyyy... yy.Yyyyyf.yy yy.yyyyyf.yy "
    "...yyyyff... ....yfff.... ..y......y.. .y...yy...y. .....yy.....",
    "....wwww.... ..wwwu...... .wwwu.....w. .wwwu....www wwwu......w. wwwu........ wwwu........ "
    "wwwwu......u .wwwwu....uu .wwwwwuuuuu. ..uwwwwwuu.. ....uuuu...."};

void put_stamp(Image& page, const sheet::Strip& strip, int frame, std::string_view picture,
               int margin = 0) {
    Image image(strip.frame_size);
    stamp(image, {margin, margin}, picture);
    if (margin > 0) outline(image, ink);
    put(page, strip, frame, image);
}

Image glow() {
    return shaded(sheet::glow.frame_size, [](IVec2 texel) {
        const float nearness = std::max(0.0F, 1 - distance(Vec2(texel), Vec2{7.5F}) / 8);
        return colors::white.faded(nearness * nearness);
    });
}

}  // namespace

void paint_icons(Image& page) {
    for (int frame = 0; frame < sheet::icons.frames; ++frame)
        put_stamp(page, sheet::icons, frame, icon_pictures.at(frame), 2);
    put(page, sheet::glow, 0, glow());
    put_stamp(page, sheet::heart, 0, ".pp.rr. pwprrrr prrrrrR .rrrrR. ..rrR.. ...R...", 1);
    put_stamp(page, sheet::gull, 0,
              "Xw.........wX .www.....www. ...ww.w.ww... ....wwwww.... .....ZwZ.....");
    put_stamp(page, sheet::gull, 1, ". . ...ww.w.ww... .wwwwwwwwwww. Xw...ZwZ...wX");
}

}  // namespace assetgen::colony
