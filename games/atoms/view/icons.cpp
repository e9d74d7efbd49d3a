#include "view/icons.hpp"

namespace atoms {

using namespace loam;

namespace {

using Picture = std::array<std::string_view, 10>;

// '#' is the outline, 'o' the body, '+' its light side, 'c' cork and '*' a glint.
// clang-format off
constexpr Picture flask{
    "   ccc   ",
    "  #ccc#  ",
    "   #*#   ",
    "  ##*##  ",
    " #*+++o# ",
    "#*++oooo#",
    "#++ooooo#",
    "#ooooooo#",
    " #ooooo# ",
    "  #####  "};
constexpr Picture flame{
    "    o    ",
    "   oo    ",
    "   ooo o ",
    " o o+ooo ",
    " ooo++oo ",
    "ooo+++ooo",
    "oo++*++oo",
    "oo+***+oo",
    " oo+*+oo ",
    "  ooooo  "};
constexpr Picture bomb{
    "      c* ",
    "     c   ",
    "   ###   ",
    " ##ooo## ",
    "#o*+oooo#",
    "#o++oooo#",
    "#ooooooo#",
    "#ooooooo#",
    " #ooooo# ",
    "  #####  "};
constexpr Picture boomerang{
    " ######  ",
    "#**+++c# ",
    "#*+oooc# ",
    "#+o####  ",
    "#+o#     ",
    "#+o#     ",
    "#+o#     ",
    "#cc#     ",
    " ##      ",
    "         "};
constexpr Picture propeller{
    "         ",
    "***+ +***",
    " ++*c*++ ",
    "    c    ",
    "  ##c##  ",
    " #+*ooo# ",
    "#+*ooooo#",
    "#+oooooo#",
    "#########",
    "         "};
constexpr Picture orb{
    "         ",
    "  #####  ",
    " #++*+o# ",
    "#+*+*o*o#",
    "#++***oo#",
    "#*******#",
    "#+o***oo#",
    "#o*o*o*o#",
    " #oo*oo# ",
    "  #####  "};
constexpr Picture heart{
    "         ",
    " ### ### ",
    "#+*+#ooo#",
    "#++ooooo#",
    "#+oooooo#",
    "#ooooooo#",
    " #ooooo# ",
    "  #ooo#  ",
    "   #o#   ",
    "    #    "};
// clang-format on

struct Icon {
    const Picture* picture;
    Color body;
    Color light;

    [[nodiscard]] Color color_of(char letter) const {
        switch (letter) {
        case 'o': return body;
        case '+': return light;
        case 'c': return rgb(0xc9955a);
        case '*': return rgb(0xfff6dc);
        default: return rgb(0x15121e);
        }
    }
};

constexpr std::array<Icon, all_items.size() + 1> icons{{
    {&flask, rgb(0x3b86d6), rgb(0x8cc8f5)},
    {&flask, rgb(0x6b4483), rgb(0xa97cc4)},
    {&flame, rgb(0xf0602a), rgb(0xffb52e)},
    {&bomb, rgb(0x4b5068), rgb(0x9aa7b8)},
    {&boomerang, rgb(0xd98a3a), rgb(0xffd873)},
    {&propeller, rgb(0xe2434f), rgb(0xd5deea)},
    {&orb, rgb(0x4aa8e0), rgb(0x8fe8ff)},
    {&heart, rgb(0xe2434f), rgb(0xff8f8a)},
}};

}  // namespace

void draw_icon(const Draw& draw, std::optional<Item> item, Vec2 middle, float pixel,
               float opacity) {
    const Icon& icon = item ? icons.at(static_cast<std::size_t>(*item)) : icons.back();
    const Vec2 corner = middle - Vec2{4.5F, 5} * pixel;
    for (int y = 0; y < 10; ++y)
        for (int x = 0; x < 9; ++x)
            if (const char letter = icon.picture->at(y)[x]; letter != ' ')
                draw.image({}, {corner + Vec2{x, y} * pixel, {pixel, pixel}}, {},
                           icon.color_of(letter).faded(opacity));
}

}  // namespace atoms
