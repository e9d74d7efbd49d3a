// The third and fourth rows of the tile sheet: coins, small plants and the fox.

#include "platformer/palette.hpp"

namespace assetgen::platformer {
namespace {

constexpr std::string_view fox = R"(
......R....R...
......Oo..Oo...
......Onooono..
.....Oopppooo..
.....Oookooko..
xx...Oookookoo.
xxo..wxxooxxxk.
wooo..wxxxxx...
.Ooo.BbbbbbB...
.OOoBBOooxx....
..OOOOOooxw....
....ROOooww....)";

/// Standing, blinking, four strides and a leap.
struct Pose {
    std::string_view legs;
    int lift = 0;
};
constexpr std::array<Pose, 7> poses{{{"..OO.oo ..UU.UU"},
                                     {"..OO.oo ..UU.UU"},
                                     {".OOO.ooo UU.....UU"},
                                     {"..OOoo ..UUoo ....UU", 1},
                                     {".ooo.OOO UU.....UU"},
                                     {"..ooOO ..UUOO ....UU", 1},
                                     {".OOO..ooU UO U", 1}}};

Image fox_frame(int frame) {
    Image image({tile, tile});
    const int top = 2 - poses[frame].lift;
    stamp(image, {1, top}, fox, key);
    stamp(image, {4, top + 12}, poses[frame].legs, key);
    if (frame == 1) stamp(image, {9, top + 4}, "o..o", key);
    outline(image, ink);
    return image;
}

Image coin_frame(int width) {
    Image image({tile, tile});
    const int left = (tile - width) / 2;
    fill_oval(image, {{left, 3}, {width, 10}}, gold[1]);
    fill_oval(image, {{left, 3}, {width - 1, 9}}, gold[2]);
    if (width > 4) stamp(image, {7, 5}, "zY zY zY zY zY", key);
    if (width > 6) stamp(image, {left + 1, 4}, ".z z z", key);
    outline(image, gold[0]);
    return image;
}

}  // namespace

void paint_figures(Image& sheet) {
    int id = 32;
    for (const int width : {10, 8, 6, 2}) sheet.paste(coin_frame(width), corner_of(id++));

    // They stand on the tile's lower edge. The first four are two flowers in the wind.
    for (const std::string_view plant :
         {". . . . . . . ...x ..xyx ...x......x ...G.....xyx ...G......x .g.G.g....G ..gGg...g.G "
          "...G.....gG.g ...G......Gg",
          ". . . . . . . ....x ...xyx ....x......x ...G......xyx ...G.......x .g.G.g....G "
          "..gGg...g.G ...G.....gG.g ...G......Gg",
          ". . . . . . .........n.n .........nnn ...O.O...NnN ...OOO....G ...ROR....G "
          "....G...g.G.g ....G....gGg ..g.G.g...G ...gGg....G ....G.....G",
          ". . . . . . ..........n.n ..........nnn ....O.O...NnN ....OOO...G ....ROR...G "
          "....G...g.G.g ....G....gGg ..g.G.g...G ...gGg....G ....G.....G",
          ". . . . . . . . . . . ....h ..h.g......h ..g.g.h..h.g ...gg.g...gg.h ...GgG....GgG",
          ". . . . . . . ....OOOO ...OxoooO ..OoooxoOO ..OxooooxO ..RRRRRRRR .....wW....OO "
          ".....xW...OxoO .....xW....w ....xxWW...w",
          ". . . . ...x.......x ..xxW.....xxW ..xwW.....xwW WWxwWWWWWWxwWWWW CCxwWCCCCCxwWCCC "
          "..xwW.....xwW ..xwW.....xwW WWxwWWWWWWxwWWWW CCxwWCCCCCxwWCCC ..xwW.....xwW "
          "..xwW.....xwW ..wWC.....wWC",
          ". . .UUUUUUUUUUU .UuuuuuuuuuuU .UvvvvvvUvvvvU .UvUUUUUUUvvvvU .UvvvvvvUvvvvU "
          ".UVVVVVVVVVVU .UUUUUUUUUUU ......UVU ......UvU ......UvU ......UvU ......UvU ......UvU "
          "......UvU"})
        stamp(sheet, corner_of(id++), plant, key);

    for (int frame = 0; frame < std::ssize(poses); ++frame)
        sheet.paste(fox_frame(frame), corner_of(48 + frame));
}

}  // namespace assetgen::platformer
