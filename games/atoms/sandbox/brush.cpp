// Choosing a brush, painting with it, and showing where it is.

#include "game/state.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/plugin.hpp"
#include "sandbox/workbench.hpp"

#include <loam/gfx/draw.hpp>

#include <algorithm>

namespace atoms::sandbox {

using namespace loam;

namespace {

void choose_material(EventReader<ChooseMaterial> choices, EventReader<ToggleOnlyAir> toggles,
                     const Input& input, const Mode& mode, const Sand& sand, Workbench& bench) {
    SandBrush& brush = bench.brush;
    const auto choose = [&](MaterialId id) {
        if (sand.materials().has(id)) brush.material = id;
    };
    for (const ChooseMaterial choice : choices) choose(choice.material);
    if (is_toggled(toggles)) brush.only_into_air = !brush.only_into_air;

    const std::size_t tens = input[controls::shift].held ? controls::digits.size() : 0;
    for (std::size_t digit = 0; digit < controls::digits.size(); ++digit)
        if (mode.sandbox && input[controls::digits[digit]].pressed)
            choose(static_cast<MaterialId>(tens + digit));
    // Its material can vanish from a file that is reloaded.
    if (!sand.materials().has(brush.material)) brush.material = materials::sand;
}

void size_brush(EventReader<SizeBrush> sizes, const Input& input, const Mode& mode,
                Workbench& bench) {
    int& radius = bench.brush.radius;
    for (const SizeBrush size : sizes)
        radius = std::clamp(size.radius, 0, Workbench::largest_radius);
    if (!mode.sandbox) return;

    const float notches = input[controls::shift].held ? input[controls::wheel] : 0;
    if (input[controls::larger].pressed || notches > 0) radius += 1 + radius / 4;
    if (input[controls::smaller].pressed || notches < 0) radius -= 1 + radius / 5;
    radius = std::clamp(radius, 0, Workbench::largest_radius);
}

bool paints(const Input& input) {
    return input[controls::paint].held && !input[controls::shift].held;
}

/// The brush that the buttons ask for.
std::optional<SandBrush> brush_in_use(const Input& input, const SandBrush& chosen) {
    const SandBrush eraser{.material = materials::air, .radius = chosen.radius};
    if (input[controls::erase].held) return eraser;
    if (!paints(input) || chosen.material == materials::player) return {};
    return chosen.material == materials::air ? eraser : chosen;
}

struct DrawStroke {
    std::optional<SandBrush> last_brush;

    void process(const Input& input, const Mode& mode, Workbench& bench, Sand& sand) {
        const auto held = mode.sandbox ? brush_in_use(input, bench.brush) : std::nullopt;
        // The tick of the release still draws, up to where the button came up.
        const auto brush = held || !bench.stroke ? held : last_brush;
        if (!brush) return;

        const IVec2 cell = cell_at(input.pointer());
        paint_line(sand, bench.stroke.value_or(cell), cell, *brush);
        bench.stroke = held ? std::optional(cell) : std::nullopt;
        bench.edited = true;
        last_brush = held;
    }
};

void repaint(Sand& sand, const SandShape& shape, IVec2 middle, MaterialId material) {
    const IRect bounds = shape.bounds();
    for (int y = bounds.position.y; y < bounds.end().y; ++y)
        for (int x = bounds.position.x; x < bounds.end().x; ++x)
            if (shape.contains({x, y})) sand.paint(middle + IVec2{x, y}, material);
}

/// A level has one player, so a click with that material moves it, or makes it.
void place_player(const Input& input, const Mode& mode, Workbench& bench, Sand& sand,
                  Query<Transform, const SandBody, With<Player>> players,
                  EventWriter<WorldReplaced> replaced) {
    if (!mode.sandbox || bench.brush.material != materials::player) return;
    const IVec2 cell = cell_at(input.pointer());
    const bool fits = sand.bounds().grown(-player_radius).contains(cell);
    if (!input[controls::paint].pressed || !paints(input) || !fits) return;

    bench.edited = true;
    // A body's cells follow only in a step, and a paused world may be saved before that.
    for (auto [transform, body] : players) {
        repaint(sand, body.shape, cell_at(transform.position), materials::air);
        repaint(sand, body.shape, cell, materials::player);
        transform.teleport(center_of(cell));
    }
    if (!players.empty()) return;
    repaint(sand, SandShape::round(2 * player_radius + 1), cell, materials::player);
    replaced.send({.only_player = true});
}

void show_brush(const Draw& draw, const SandboxPlugin& plugin, const Mode& mode,
                const Workbench& bench, const Sand& sand) {
    const std::optional<IVec2> aim =
        bench.stroke ? bench.stroke : plugin.cell_pointed_at(draw.view());
    if (!mode.sandbox || !aim) return;

    const MaterialId material = bench.brush.material;
    const int cells = material == materials::player ? player_radius : bench.brush.radius;
    const Vec2 middle = draw.view().world_to_window(center_of(*aim));
    const Vec2 rim = draw.view().world_to_window(center_of(*aim + IVec2{cells, 0}) + Vec2{0.5F, 0});
    const float radius = std::max(rim.x - middle.x, 2.0F);

    constexpr float behind_the_widgets = -2;
    const Draw pen = draw.on(layers::overlay).at_depth(behind_the_widgets);
    if (!bench.stroke) pen.circle(middle, radius, sand.materials()[material].color.faded(0.35F));
    // Light on dark shows against any material.
    pen.circle(middle, radius + 2.5F, colors::black.faded(0.5F), {.outline = 3.5F});
    pen.circle(middle, radius + 1.5F, colors::white, {.outline = 1.5F});
}

}  // namespace

void add_brush(Scene& scene) {
    scene.add_system<choose_material>().unscaled();
    scene.add_system<size_brush>().unscaled();
    scene.add_system<DrawStroke>().unscaled();
    scene.add_system<place_player>().unscaled();
    scene.add_system<show_brush>().in(Stage::draw);
}

}  // namespace atoms::sandbox
