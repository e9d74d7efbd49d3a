// What stands or lies in the rooms.

#include "descent/parts.hpp"

namespace assetgen::descent {
namespace {

constexpr std::string_view lamp = R"(
    ...2332...
    .23444321.
    2344333221
    .1pqrrqp1.
    .2qrrrrq1.
    .2qr2rrq1.
    .1pq2qqp1.
    .23333221.
    ...1221...
    ....32....
    ....32....
    ....32....
    ....cb....
    ....##....
    ....cb....
    ....32....
    ....32....
    ...2321...
    .23443221.
    2333322211
    .11221111.)";

constexpr std::string_view brazier = R"(
    .cdo5oo5ocb.
    cdopqqpqpoba
    bcddcccccbba
    .bcccbbbbaa.
    ..abbbbaaa..
    ....bcba....
    .....cb.....
    ....cdba....
    ...cb.cba...
    ..cb..b.ba..
    .cdb.cba.ba.)";

constexpr std::string_view torch = R"(
    .3.pp.2.
    .3opqo2.
    .344321.
    ..2321..
    ...76...
    ...76...
    ...CB...
    ...76...
    ...76...
    ...76...
    ..x76x..
    .yz65yx.
    yzyxyyxw
    .xxwxxw.)";

constexpr std::array<std::string_view, 4> flames{
    "...o.... ...p.... ..opo... ..pqp.o. .opqpop. .pqrqpp. opqrrqpo opqrrqpo",
    ".....o.. ........ ....po.. .o.pqp.. .ppqqpo. .pqrrqp. opqrrqpo opqrrqpo",
    "........ .....p.. ....op.. ...opqo. .oppqqp. .pqqrqp. opqrrqpo opqrrqpo",
    "..o..... ........ ..op.... ..pqo.o. .opqppp. .pqrqqp. opqrrqpo opqrrqpo"};

constexpr std::string_view glowcap = R"(
    .....pqqqp.....
    ...pqrrqqqqp...
    ..pqrrqqqrqpp..
    ..pqqqrqqqppo..
    ..oppppppppoo..
    ....ooCBoo..qq.
    .qq...DB...qrqp
    qrqp..DB...oppo
    oppo..DC....CB.
    .CB..CDB....CB.
    .CB..CDCB..CB..
    .bCb.bCBb.abBa.)";

constexpr std::string_view crystal = R"(
    .......r.......
    ......rrq......
    .....qrrqp.....
    .....qrqqp.....
    .....qrqpo...r.
    .r...qrqpo..rqp
    .rq..qrqpo.rqpo
    .qrp.qrqpo.rqpo
    .qrqpqqqpoqqpo.
    ..qqpoqqpoqppo.
    ..pqpoqppoppo..
    .xypoxppoyxoxw.
    xyyxxwxyxxwxxww)";

constexpr std::string_view crate = R"(
    .........44.........
    .......44dd44.......
    .....44ddcddd44.....
    ...44ddcdddcddd44...
    .44ddcdddcdddcddd44.
    433ddddcdddcddddd332
    3cc33ddddcddddd33aa1
    3cccc33dddddd33abbb1
    3bbcccc33dd33abbbba1
    3ccbbcccc43abbbbaab1
    3cLLcbbcc32bbbaabbb1
    3cKLLccbb32baabbbba1
    3bbcKcccc32abbbbaab1
    3ccbbcccc32bbbaabbb1
    233ccbbcc32baabbb111
    ..233ccbb32abbb111..
    ....233cc32bb111....
    ......233321111.....
    ........2211........)";

constexpr std::string_view pillar = R"(
    .....cdddc.....
    ..cddddddddcc..
    .cdddddcdddddc.
    .bccdddddddcba.
    .bccccdddcbbaa.
    ..abccccbbbaa..
    ...aabbbaaaa...
    ...cdcdcbcba...
    ...cdcdcbcba...
    ...cdcdcbcba...
    ...cdcdcbbba...
    ...cdbacbcba...
    ...cdcbabcba...
    ...cdcdbacba...
    ...cdcdcbcba...
    ...cdcdcbcba...
    ...cdcdcbcba...
    ...cdcdcbcba...
    ..ccdcdcbcbab..
    .cdbdcdcbcbacb.
    cdddbccbbbbccba
    bccdddddccccbaa
    bcccccdcbbbbaaa
    .abcccccbbbaaa.
    ....bbbbaaa....)";

constexpr std::string_view console = R"(
    ......3444....
    ...344444433..
    .34444443332..
    .3##3443322211
    .3#oo##3321211
    .3#qqoo##32111
    .3#oopqo#32121
    .3#qpooo#32111
    .3##oqqp#32121
    .343##oo#32111
    344443###32111
    3c4L4443332111
    2334q4c4432111
    2223344432211.
    .222233321111.
    .212222221111.
    .221122221111.
    ..2221122111..
    ....222221....)";

constexpr std::string_view barrel = R"(
    ...344433...
    .34ccddcc32.
    34cddd21ccb2
    23ccdddccb21
    b2334333221a
    cdcccccbbbaa
    cdcccLcbbbaa
    cdccLMLbbbaa
    cdcLM#LKbbaa
    cdLML#LKKbaa
    3dLLLLKKKba1
    b3cccccbbb1a
    cd33333221aa
    bccccccbbbaa
    .bbcccbbbaa.
    ...aaaaaa...)";

constexpr std::string_view keg = R"(
    .......q......
    ......Cpr.....
    ...777C77.....
    .778886887766.
    .788877777665.
    .567777776655.
    .344433332211.
    78878776766655
    7887cddcb66655
    787cdDDDcb6655
    787cd#D#cb6655
    787ccDDCbb6655
    7877bcCcb66655
    .344433332211.
    .678777676555.
    ...66665555...)";

constexpr std::string_view stump = R"(
    ......788887.......
    ...7888CCCC88876...
    ..788CC8888CC8876..
    ..78C88CCCC88C876..
    ..788CC8888CC8766..
    ..6778888888877655.
    ..cd67777777766555.
    ..dcc8767676656555.
    ..cb78767676656cb5.
    ..b7876767#765ccb5.
    ..787767#7#7656b55.
    ..787677676765655..
    .7877677676765655..
    .78767787667665565.
    787667876556765.565
    76..5776....665..55)";

constexpr std::string_view statue = R"(
    .....cddc.....
    ....cdddcb....
    ...cddbaacb...
    ...cdcaqaqb...
    ...cdcaaaab...
    ...bcdbaaba...
    ..cddcccbbba..
    .cddccdbcbbba.
    .cdcbcdccbaba.
    .cdccbddcabba.
    .bcdccbdabbba.
    ..cdcbcdbbba..
    ..cdcbcdbbba..
    ..cdcbcdbaba..
    ..yzcbcdbaba..
    ..xycbcdbaba..
    .bcycbccbabaa.
    cdddddddccccbb
    ccccccccbbyxba
    bcbbbbbbaayxaa
    bbbbbbbaaaxaaa)";

constexpr std::string_view urn = R"(
    ...cddddc...
    ..cd####cb..
    ..bccdccba..
    ....bcba....
    ..bcddccbb..
    .bcddccccba.
    bcddccccbbba
    yzzyzzyyxyxw
    xwyxwyxwxwww
    bcddccccbbaa
    .bcdcccbbaa.
    ..bcccbbaa..
    ...abbbaa...
    ..bcccbbaa..)";

constexpr std::string_view bones = R"(
    ..CDDC...........
    .CDDDDC......D...
    .C#D#CB....CDC...
    .BCCCB...CC......
    ..C.C..DC........
    .......CB..B.B.B.
    ..C.......BCBCBCB
    .BCCCCD....B.B.B.
    ......C..........)";

constexpr std::string_view rubble = R"(
    ......cdc.......
    .....cddcb....cb
    .cb..bccba....ba
    .ba...abacdc....
    ........bccba...
    ...cdb...aba...c
    ...bba.c........)";

constexpr std::string_view ferns = R"(
    ......d........
    ..d..dc...dd...
    .dcd.cdb.dc.c..
    c.bcdbc.dcb....
    ...bccbdcb..dc.
    .dd.bcbcb.dcb.c
    dcbcdbbbbccb...
    c..abcbabba....
    .....aaaa......)";

/// The middle of a cell is 6 pixels above its frame's bottom, and a prop reaches in front of it.
Image in_cell(const Image& image, int clearance = 2) {
    return framed(inked(image), {32, 32}, clearance);
}

Image still(std::string_view picture, const Dyes& dyes) {
    return in_cell(drawn(picture, dyes));
}

/// Its glow swells and fades.
Image pulsing(std::string_view picture, const Dyes& dyes) {
    std::vector<Image> frames;
    for (const float swell : {0.0F, 0.25F, 0.5F, 0.25F}) {
        Dyes brighter = dyes;
        for (std::size_t shade = 0; shade < 3; ++shade)
            brighter.glow.at(shade) = lerp(dyes.glow.at(shade), dyes.glow.at(shade + 1), swell);
        frames.push_back(still(picture, brighter));
    }
    return sheet_of(frames, 4);
}

Image burning(std::string_view picture, const Dyes& dyes) {
    const Image stand = still(picture, dyes);
    const int stand_height = drawn(picture, dyes).size().y;
    std::vector<Image> frames;
    for (const std::string_view flame : flames)
        overlay(frames.emplace_back(stand),
                framed(drawn(flame, dyes), stand.size(), stand_height + 2), {});
    return sheet_of(frames, 4);
}

}  // namespace

Pictures mine_props() {
    return {{"lamp", pulsing(lamp, {gold})},
            {"brazier", burning(brazier, {gold})},
            {"glowcap", pulsing(glowcap, {rot, rot, cyan})},
            {"crate", in_cell(drawn(crate, {timber}), 0)},
            {"pillar", in_cell(drawn(pillar, {granite}), 1)},
            {"console", still(console, {red, steel, cyan})},
            {"barrel", still(barrel, {red})},
            {"bones", still(bones, {})},
            {"rubble", still(rubble, {granite})}};
}

Pictures tree_props() {
    return {{"torch", burning(torch, {.trim = granite})},
            {"crystal", pulsing(crystal, {.trim = granite, .glow = cyan})},
            {"stump", in_cell(drawn(stump, {green}), 0)},
            {"statue", in_cell(drawn(statue, {granite, green, cyan}), 0)},
            {"urn", still(urn, {bone, blue})},
            {"keg", still(keg, {red})},
            {"bones", still(bones, {})},
            {"ferns", still(ferns, {green})}};
}

}  // namespace assetgen::descent
