// The gardener, put together for each frame from a head, a body and legs.

#include "sokoban/canvas.hpp"
#include "sokoban/parts.hpp"

namespace assetgen::sokoban {

using namespace loam;
using sheet::Pose;
using sheet::View;

namespace {

constexpr std::string_view hat = R"(
    .....oooooo.....
    ....ohhhhhHo....
    ...ohhhhhHHHo...
    .ooorrrrrrRRooo.
    ohhhhhhhhhhHHHHo
    oHHhhhhhHHHHHjjo
    .oojjjjjjjjjjoo.)";

struct Figure {
    std::string_view face;
    std::string_view closed_eyes;
    std::string_view body;
    std::string_view pushing_body;
    std::array<std::string_view, 3> legs;  ///< Standing, then the two strides.
    IVec2 lean;                            ///< How the head shifts in a push.
};

constexpr std::array<std::string_view, 3> legs_head_on{R"(
    ....obbBbbBo....
    ....onnoonno....
    .....oo..oo.....)",
                                                       R"(
    ....obbBbbBo....
    ....obBoonno....
    ....onno.oo.....
    .....oo.........)",
                                                       R"(
    ....obbBbbBo....
    ....onnoobBo....
    .....oo.onno....
    .........oo.....)"};

constexpr Figure front{.face = R"(
    ..onSSSSSSSSno..
    ..onsossssosno..
    ..ospossssopso..
    ...osssSSssso...)",
                       .closed_eyes = ".....s....s..... ....oo....oo....",
                       .body = R"(
    ...oobwwwwboo...
    ..owwbbbbbbwUo..
    .oswobhbbhboUso.
    ..ooobbbbbBooo..)",
                       .pushing_body = R"(
    ..ooobwwwwbooo..
    .owwobbbbbbowUo.
    .owUobhbbhboUUo.
    .ossobbbbbBosso.
    ..oo........oo..)",
                       .legs = legs_head_on,
                       .lean = {0, 1}};

constexpr Figure back{.face = R"(
    ..oNNNNNNNNNNo..
    ..onmmnmmnnnno..
    ..osnnnnnnnnSo..
    ...oonnnnnNoo...)",
                      .body = R"(
    ...oowbwwbwoo...
    ..owwwwbbwwUUo..
    .oswobbbbbboUso.
    ..ooobbbbbBooo..)",
                      .pushing_body = R"(
    .owwowbwwbwoUUo.
    ..owwwwbbwwUUo..
    ...oobbbbbboo...
    ....obbbbbBo....)",
                      .legs = legs_head_on,
                      .lean = {0, 1}};

constexpr Figure side{.face = R"(
    ...oNnnSSSSSo...
    ...onnnsssosso..
    ...onnSssposso..
    ....onnssssso...)",
                      .closed_eyes = "..........s..... .........oo.....",
                      .body = R"(
    .....oowwboo....
    ....obwwUbbo....
    ....obossoho....
    ....obboobBo....)",
                      .pushing_body = R"(
    ......oowwoooooo
    .....obwwwwwwsso
    ....obbUUUUUoSSo
    ....obbbbbBo.oo.)",
                      .legs = {R"(
    .....obbbBo.....
    .....onnnnno....
    ......ooooo.....)",
                               R"(
    ...oobBoobbo....
    ..oNNBo..obbo...
    ...oNNo..onnno..
    ....oo....ooo...)",
                               R"(
    ....obbbBBo.....
    ...onnboBBo.....
    ....onooNNNo....
    .....o..ooo.....)"},
                      .lean = {1, 1}};

constexpr std::string_view cheering_body = R"(
    .oo..........oo.
    osso........osso
    owwo...RR...owUo
    .owwobwwwwbowUo.
    ..ooobbbbbbooo..
    ....obhbbhbo....
    ....obbbbbBo....)";

Image draw(const Figure& figure, Pose pose) {
    const bool pushes = pose == Pose::push_a || pose == Pose::push_b;
    const int stride = pose == Pose::walk_a || pose == Pose::push_a   ? 1
                       : pose == Pose::walk_b || pose == Pose::push_b ? 2
                                                                      : 0;
    const IVec2 top{0, stride == 0 ? 3 : 2};
    const IVec2 head = top + (pushes ? figure.lean : IVec2{});

    Image image(sheet::gardener.frame_size);
    fill_oval(image, {{3, 18}, {12, 5}}, palette::shadow);
    stamp(image, top + IVec2{0, 15}, figure.legs.at(stride));
    if (pose != Pose::cheer)
        stamp(image, top + IVec2{0, 11}, pushes ? figure.pushing_body : figure.body);
    stamp(image, head + IVec2{0, 7}, figure.face);
    if (pose == Pose::blink || pose == Pose::cheer)
        stamp(image, head + IVec2{0, 8}, figure.closed_eyes);
    if (pose == Pose::cheer) stamp(image, top + IVec2{0, 8}, cheering_body);
    stamp(image, head, hat);
    return image;
}

}  // namespace

void paint_gardener(Sprites& sprites) {
    for (const auto& [view, figure] :
         {std::pair{View::front, front}, {View::back, back}, {View::side, side}})
        for (int index = 0; index < sheet::poses; ++index) {
            const auto pose = static_cast<Pose>(index);
            put(sprites, sheet::gardener, sheet::gardener_frame(view, pose),
                draw(pose == Pose::cheer ? front : figure, pose));
        }
}

}  // namespace assetgen::sokoban
