// What can be picked up. In both projects a tier shows in its colour: plain, green, blue, gold.

#include "descent/parts.hpp"

namespace assetgen::descent {
namespace {

constexpr std::array<Dyes, 4> tier_dyes{
    {{timber, steel, steel}, {green, steel, acid}, {blue, steel, cyan}, {red, gold, fire}}};

struct Gear {
    std::string_view name;
    std::string_view picture;
};

using Tiers = std::array<Gear, 4>;

/// Weapons point right, and are held by this pixel of their picture.
constexpr IVec2 grip_in_picture{3, 3};
constexpr IVec2 grip_in_frame{6, 8};

constexpr Tiers rifles{{{"carbine", R"(
    ...........3..
    ..344443333322
    cd233222cddc..
    bc.b12........
    ...b.2........)"},
                        {"rifle", R"(
    .....233q........
    ..3444433cdddc333
    cd233222bcccb2222
    bcbb1.23.........
    b..b..12.........)"},
                        {"pulse_rifle", R"(
    ....cdddc........
    .cddcccccc344443.
    2cc2qrqrq2222qrqr
    2bbb1bbbbb12221..
    1..2..pq.........)"},
                        {"railgun", R"(
    ...2q2.z.z.z......
    .cddccyzyzyzzzzzzy
    ycc2pqrrrrrrrrqqp.
    xbbb1bxyxyxyyyyyyx
    x..2..bx.x.x......)"}}};

constexpr Tiers shotguns{{{"scattergun", R"(
    .....3.......
    ...3344444443
    .cd2222222222
    cdcc1bcddc331
    bc...........
    bb...........)"},
                          {"pump_gun", R"(
    ..............3
    ..3444444444443
    cd2332222222222
    ccb21.cdcdcd21.
    bb.2..bbbbbb...)"},
                          {"riot_gun", R"(
    ....2332........
    .cdddddcc3434343
    2ccqqqccb2#2#2#q
    2bb2bbbbb1222221
    1..2.3443.......
    .....2qp2.......
    ......11........)"},
                          {"dragon_gun", R"(
    ........z..z.cdc..
    ..cddcycdycdcq#ddc
    yzccccycdyccccD.D.
    xybbbbxbbxbbpqrq..
    x..x.pqp..abbbDbD.
    .....opo..........)"}}};

constexpr Tiers blades{{{"machete", R"(
    ...............
    ...............
    .....2222222333
    .bcdc3333333344
    .....44444444..)"},
                        {"sabre", R"(
    .................
    .....L..........4
    .....L.......3443
    .Lcdc3444444443..
    .K...L3333332....
    ..KLLK...........)"},
                        {"arc_blade", R"(
    ..................
    .....c...p....p...
    ....cdpqqqqqqqqqp.
    .232cdrrrrrrrrrrrq
    ....bcpqqqqqqqqp..
    .....b.....p......)"},
                        {"sun_blade", R"(
    .....z.............
    ....zy..p..p..p....
    ....yzpqqqqqqqqqqp.
    zbcdyrrrrr***rrrrrq
    ....xypqqqqqqqqqqp.
    ....yx..p..p..p....
    .....x.............)"}}};

constexpr Tiers crossbows{{{"hand_crossbow", R"(
    .......dc...
    ......B.dc..
    .....B...c..
    .bcdddCCCC44
    .bb..B...b..
    ......B.cb..
    .......cb...)"},
                           {"crossbow", R"(
    .........Ccdc...
    .......CB...dc..
    .....CB......c..
    678888887777CC44
    66...CB......b..
    .......CB...cb..
    .........Cbcb...)"},
                           {"repeater", R"(
    ..........qcd...
    ....34443p..cd..
    ....2qqq2....c..
    678cdddddcc333qr
    66...2..p....b..
    .........p..cb..
    ..........qcb...)"},
                           {"storm_bow", R"(
    ........r.zzy.....
    .......q.q..zyz...
    ......p...p..cy...
    xyzcdcyqrrrrrqrrqp
    xx....p...p..bx...
    .......q.q..yxy...
    ........r.yyx.....)"}}};

constexpr Tiers cannons{{{"blunderbuss", R"(
    ............ML
    ....3....LMML#
    ..cd3MMMMLLLK#
    cddcbKKKKKKKJ#
    bcb.2.......KJ
    bb............)"},
                         {"hand_cannon", R"(
    ....L.d...d..43
    ...344d444d4443
    .78333c333c333#
    7872221222b222#
    66....b...b..21)"},
                         {"thunderer", R"(
    ....q.c..c..344
    ...344d44d4444q
    .cd2qrcqrc2222.
    cdc344d44d4443q
    bb.122b22b1221.
    .....pq........)"},
                         {"drake_cannon", R"(
    ....C..C..DC.....
    ...cdccdccyzzzy..
    .yzcccycccyq#zzzy
    yzybbbxbbbxyyD.D.
    xx..aax.aaxpqrq..
    ..........wxxDxD.)"}}};

constexpr Tiers swords{{{"dagger", R"(
    ............
    .....3......
    .....344443.
    .3bcd2333344
    .....222222.
    .....2......)"},
                        {"sword", R"(
    ................
    .....L..........
    .....M444444444.
    .Lbcdc3333333344
    .....L222222222.
    .....K..........)"},
                        {"rune_sword", R"(
    ......d...........
    .....cd...........
    .....d44444444444.
    .qbcdq2q2rq2q2r344
    .....c33333333333.
    .....bc...........
    ......b...........)"},
                        {"moon_sword", R"(
    ......z...........*
    .....zy.........r*r
    .....y.......rr**r.
    zbcdcqrrrr*****rq..
    .....xqqrrrrrqq....
    .....yx............
    ......x............)"}}};

constexpr Tiers suits{{{"vest", R"(
    ..dc....cb..
    ..dc....cb..
    .cddc..ccbb.
    .cddcc3ccbb.
    .cdccc2ccba.
    .b88cb3b77a.
    .b76cb2b66a.
    .bcccb3bbba.
    .abbba2aaaa.)"},
                       {"plate", R"(
    .343....332.
    3443c..c3321
    232cddccb221
    ..cdddcccb..
    ..cddqqcbb..
    ..bcccccba..
    ..23433221..
    ..bccccbba..
    ..122LL111..)"},
                       {"exo_frame", R"(
    .2.3....3.2.
    cddc3..2ccbb
    cdc344332cba
    232343332121
    3q.33qr22.p2
    32.23pq21.21
    cb.123321.ba
    ...c2222b...
    ..cdb..bba..)"},
                       {"aegis", R"(
    z..........y
    zzy.y..y.yyx
    yzzyzyyyxyxx
    xyxzzcdcyxxw
    ..yzcqrqbx..
    ..yzcpqpbx..
    ..xyybpbxw..
    ..cxyyyxwb..
    ..cdcxwbba..
    ...cb..ba...)"}}};

constexpr Tiers harnesses{{{"leather", R"(
    ..cd....cb..
    .cddca.bcbb.
    cdcddCaCcbba
    bb.dccCcb.aa
    ...dcCaCb...
    ...cccCbb...
    ...55LL55...
    ..cdccbbba..
    ..bcb..baa..)"},
                           {"mail", R"(
    ..34c..c32..
    .3434cc3232.
    343434323221
    23.343232.11
    ...434322...
    ...343231...
    ...bcLLba...
    ..34343221..
    ..3.3.2.2...)"},
                           {"cuirass", R"(
    .cdc....ccb.
    cddc4..3ccba
    bcb444433bba
    ..344qq332..
    ..34qrqp32..
    ..334qp322..
    ...333221...
    ..cdcLLbba..
    ..343..221..)"},
                           {"heartwood", R"(
    .z.y....y.z.
    .yz8y..y7yx.
    y88787777665
    677qq77qp655
    ..qrrqqqqp..
    ..7qrqqqp5..
    ..78qqqp65..
    ..677qp665..
    ..y67665x5..
    ...y.65.x...)"}}};

constexpr std::string_view medkit = R"(
    ....2332....
    ...2....2...
    .CDDDDDDDDC.
    CDDDDdcDDDCB
    CDDDDccDDCCB
    CDDdcccccbCB
    CDDcccccbbCB
    CDDDDcbCCCCB
    BCCCCbbCCCBA
    .ABBBBBBBBA.)";

constexpr std::string_view stim = R"(
    ........43.
    .......3.32
    .....4433.2
    ....4rq32..
    ...4rqqp2..
    ..4rqqp2...
    ..3qqp2....
    ..33p2.....
    .4.22......
    4..........)";

constexpr std::string_view potion = R"(
    ...787...
    ...676...
    ..34443..
    ...3.2...
    ..3dcc2..
    .3d*ccc2.
    3cdccccb2
    3cccccbb2
    3bcccbba2
    .2bbbaa2.
    ..22222..)";

constexpr std::string_view acorn = R"(
    .....7.cdd
    ....67cdcb
    ..678876b.
    .78878776.
    6787767665
    5666656555
    .LMMLLLKJ.
    .LM*LLLKJ.
    .KLMLLKKJ.
    ..KLLKKJ..
    ...KKKJ...
    ....KJ....)";

Image loose_item(std::string_view picture, const Dyes& dyes) {
    const Image image = inked(drawn(picture, dyes));
    return framed(image, {16, 16}, (16 - image.size().y) / 2);
}

/// Lying in the middle of its frame, and held.
Image weapon(std::string_view picture, const Dyes& dyes) {
    constexpr IVec2 frame{24, 16};
    const Image image = inked(drawn(picture, dyes));
    std::array frames{framed(image, frame, (frame.y - image.size().y) / 2), Image(frame)};
    frames[1].paste(image, grip_in_frame - grip_in_picture - 1);
    return sheet_of(frames, 2);
}

Pictures in_tiers(std::initializer_list<Tiers> weapon_lines, const Tiers& armour) {
    Pictures pictures;
    for (std::size_t tier = 0; const Dyes& dyes : tier_dyes) {
        for (const Tiers& line : weapon_lines)
            pictures.push_back(
                {std::string(line.at(tier).name), weapon(line.at(tier).picture, dyes)});
        const auto [name, picture] = armour.at(tier++);
        pictures.push_back({std::string(name), loose_item(picture, dyes)});
    }
    return pictures;
}

}  // namespace

Pictures mine_gear() {
    Pictures pictures = in_tiers({rifles, shotguns, blades}, suits);
    pictures.push_back({"medkit", loose_item(medkit, {green})});
    pictures.push_back({"stim", loose_item(stim, {.glow = acid})});
    return pictures;
}

Pictures tree_gear() {
    Pictures pictures = in_tiers({crossbows, cannons, swords}, harnesses);
    pictures.push_back({"potion", loose_item(potion, {red})});
    pictures.push_back({"acorn", loose_item(acorn, {green})});
    return pictures;
}

}  // namespace assetgen::descent
