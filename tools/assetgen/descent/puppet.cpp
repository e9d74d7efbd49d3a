#include "descent/puppet.hpp"

#include <algorithm>

namespace assetgen::descent {
namespace {

constexpr int rows_under_feet = 3;

struct Pose {
    IVec2 body{};    ///< How far all above the legs is moved.
    IVec2 head{};    ///< And the head, beyond that.
    int stride = 0;  ///< How far every other foot is ahead. The rest are as far behind.
    int lift = 0;    ///< Raises the feet of the first kind at 1, and the rest at -1.
    int hop = 0;
    IVec2 growth{};
    IVec2 limb{};
    int limb_turn = 0;
    float spread = 1;  ///< Of the limb's height. Below 0 it points down.
    bool is_fierce = false;
};

using Cycle = std::array<Pose, 4>;

constexpr Cycle breathing{
    {{}, {.body = {0, 1}, .head = {0, -1}}, {.body = {0, 1}}, {.head = {0, 1}}}};
constexpr Cycle hovering{
    {{.stride = 1, .hop = 1}, {.hop = 2}, {.stride = -1, .hop = 3}, {.head = {0, 1}, .hop = 2}}};
constexpr Cycle flapping{{{.hop = 6},
                          {.hop = 7, .spread = 0.45F},
                          {.hop = 8, .spread = -0.8F},
                          {.hop = 7, .spread = 0.7F}}};
constexpr Cycle stepping{
    {{.body = {0, 1}, .stride = 2}, {.lift = -1}, {.body = {0, 1}, .stride = -2}, {.lift = 1}}};

Pose standing(Gait gait, int beat) {
    return (gait == Gait::floats ? hovering : gait == Gait::flaps ? flapping : breathing).at(beat);
}

Pose walking(Gait gait, int beat) {
    if (gait == Gait::rooted) return standing(gait, beat);
    const bool flies = gait == Gait::floats || gait == Gait::flaps;
    Pose pose = flies ? standing(gait, beat) : stepping.at(beat);
    if (flies) pose.stride -= 2;
    if (gait == Gait::scuttles) pose.stride /= 2;
    pose.head.x = gait == Gait::swells ? pose.lift : gait == Gait::scuttles ? 0 : 1;
    return pose;
}

Pose winding_up(Gait gait) {
    if (gait == Gait::flaps) return {.hop = 9, .spread = 1.3F, .is_fierce = true};
    if (gait == Gait::swells) return {.growth = {4, 3}, .is_fierce = true};
    return {.body = {-1, 1}, .head = {-1, 0}, .limb = {0, -3}, .is_fierce = true};
}

Pose striking(const Figure& figure) {
    if (figure.gait == Gait::swells) return {.growth = {8, 5}, .is_fierce = true};
    if (figure.gait == Gait::flaps)
        return {.body = {1, 1}, .hop = 4, .spread = 0.45F, .is_fierce = true};
    if (figure.gait == Gait::rooted) return {.head = {-2, 0}, .is_fierce = true};
    return {.body = {2, 1},
            .head = {1, 0},
            .stride = -2,
            .limb = {0, -1},
            .limb_turn = figure.limb.swing,
            .is_fierce = true};
}

Pose flinching(Gait gait) {
    return {.body = {-1, 0}, .head = {-1, 1}, .lift = -1, .hop = standing(gait, 0).hop};
}

/// Legs are told apart by the empty columns between them.
void paint_legs(Image& canvas, const Image& legs, IVec2 corner, const Pose& pose, bool is_hem) {
    const int length = legs.size().y;
    int side = -1;
    bool was_gap = true;
    for (int x = 0; x < legs.size().x; ++x) {
        const bool is_gap = legs.cropped({{x, 0}, {1, length}}) == Image({1, length});
        if (was_gap && !is_gap) side = is_hem ? 1 : -side;
        was_gap = is_gap;
        for (int y = 0; y < length; ++y) {
            const int ahead = side * pose.stride * std::min(y + 2, length) / length;
            const int raised = side == pose.lift ? 1 : 0;
            overlay(canvas, legs.cropped({{x, y}, {1, 1}}), corner + IVec2{x + ahead, y - raised});
        }
    }
}

/// `corner` is that of the figure's picture.
void paint_limb(Image& canvas, const Limb& limb, const Dyes& dyes, IVec2 corner, const Pose& pose) {
    if (limb.picture.empty()) return;
    // With the joint in the middle of a square, it stays put as the square turns.
    constexpr int reach = 24;
    constexpr int side = 2 * reach + 1;
    Image square({side, side});
    square.paste(drawn(limb.picture, dyes), reach - limb.joint);
    square = stretched(turned(square, pose.limb_turn), IVec2(Vec2{side, side * pose.spread}));
    outline(square, ink);
    overlay(canvas, square, corner + limb.shoulder + pose.limb - square.size() / 2);
}

Image posed(const Figure& figure, const Pose& pose) {
    Dyes dyes = figure.dyes;
    if (pose.is_fierce) dyes.glow = {dyes.glow[1], dyes.glow[2], dyes.glow[3], glint};
    Image whole = drawn(figure.picture, dyes);
    whole = stretched(whole, whole.size() + pose.growth);
    const IVec2 size = whole.size();
    const auto rows = [&](int first, int end) {
        return whole.cropped({{0, first}, {size.x, end - first}});
    };
    const int hip = size.y - figure.legs;
    const IVec2 corner{(figure.frame - size.x) / 2,
                       figure.frame - rows_under_feet - 1 - size.y - pose.hop};
    const IVec2 upper = corner + pose.body;

    Image canvas(IVec2{figure.frame});
    if (figure.gait == Gait::flaps) paint_limb(canvas, figure.limb, dyes, upper, pose);
    Image body(canvas.size());
    paint_legs(body, rows(hip, size.y), corner + IVec2{0, hip}, pose, figure.gait == Gait::floats);
    // The neck is drawn twice, so that no gap opens under a head that lags.
    overlay(body, rows(figure.head - 1, hip), upper + IVec2{0, figure.head - 1});
    overlay(body, rows(0, figure.head), upper + pose.head);
    outline(body, ink);
    overlay(canvas, body, {});
    if (figure.gait != Gait::flaps) paint_limb(canvas, figure.limb, dyes, upper, pose);
    return canvas;
}

Image corpse(const Figure& figure) {
    Dyes dyes = figure.dyes;
    dyes.glow = {ink, ink, dyes.glow[0], dyes.glow[0]};
    Image body = drawn(figure.picture, dyes);
    Vec2 scale{1.1F, 0.35F};
    if (figure.gait == Gait::strides) {
        body = turned(body, -1);
        scale = {1, 0.75F};
    } else if (figure.gait == Gait::scuttles || figure.gait == Gait::flaps) {
        scale = {1, -0.75F};
    }
    body = stretched(body, IVec2(Vec2(body.size()) * scale));
    for (Color& pixel : body.pixels())
        if (pixel.a > 0) pixel = lerp(pixel, ink, 0.25F);
    return framed(inked(body), IVec2{figure.frame}, rows_under_feet - 1);
}

}  // namespace

Image animated(const Figure& figure) {
    std::array<Image, 12> frames;
    for (int beat = 0; beat < 4; ++beat) {
        frames.at(beat) = posed(figure, standing(figure.gait, beat));
        frames.at(4 + beat) = posed(figure, walking(figure.gait, beat));
    }
    frames[8] = posed(figure, winding_up(figure.gait));
    frames[9] = posed(figure, striking(figure));
    frames[10] = posed(figure, flinching(figure.gait));
    frames[11] = corpse(figure);
    return sheet_of(frames, 4);
}

}  // namespace assetgen::descent
