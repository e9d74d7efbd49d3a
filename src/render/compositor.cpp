#include "compositor.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

PixelMap map_of(const CameraView& view, Space space) {
    const float scale = view.pixels_per_unit(space);
    if (space == Space::window) return {.axis = {scale, 0}};
    const Vec2 corner(view.viewport().position);
    if (space == Space::screen) return {.pixel = corner, .axis = {scale, 0}};
    return {.origin = view.pose().position,
            .pixel = corner + view.canvas_size() * (view.pixels_per_unit(Space::screen) / 2),
            .axis = scale * direction(-view.pose().rotation)};
}

IRect pixels_of(const ClipArea& clip, const CameraView& view) {
    if (clip.area.empty()) return {};
    const PixelMap map = map_of(view, clip.space);
    const Vec2 limit(view.surface().pixels);
    Vec2 low = limit;
    Vec2 high{};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Vec2 units = clip.area.position + corner * clip.area.size - map.origin;
        const Vec2 pixel = map.pixel + units.x * map.axis + units.y * Vec2{-map.axis.y, map.axis.x};
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    // Rounded as the vertex shader rounds a rectangle, so that the two agree.
    const auto snap = [&](Vec2 pixel) { return IVec2(glm::clamp(pixel, {}, limit) + 0.53125F); };
    return IRect::from_corners(snap(low), snap(high));
}

IRect scissor_of(const QuadBatch& batch, std::span<const ClipArea> clips) {
    const CameraView& view = batch.pass->view;
    IRect area =
        batch.state.space == Space::window ? IRect{{}, view.surface().pixels} : view.viewport();
    for (std::size_t clip = batch.state.clip; clip != 0; clip = clips[clip].parent)
        area = area.intersection(pixels_of(clips[clip], view));
    return area;
}

}  // namespace

bool needs_scratch(const Camera& camera) {
    // Clearing cannot blend, so a translucent background takes the same way as effects.
    return !camera.effects.empty() || (camera.background.a != 0 && camera.background.a != 255);
}

Quad scratch_quad(const CameraView& view) {
    const IRect viewport = view.viewport();
    return image_quad({viewport.position, viewport.size}, {}, colors::white);
}

Compositor::Compositor(Device& device, const DrawList& list, std::span<const QuadBatch> batches)
    : device_(device), list_(list), batches_(batches) {
    device_.begin();
}

Target Compositor::window() const {
    return {nullptr, {{}, list_.passes.main().view.surface().pixels}};
}

Target Compositor::target_of(const Pass& pass) const {
    if (!pass.camera->target) return window();
    const GpuTexture& texture = device_.textures().get(pass.camera->target);
    return {&texture, {{}, texture.size}};
}

void Compositor::draw_cameras() {
    const std::vector<Pass>& passes = list_.passes.all();
    for (auto pass = passes.begin(); pass != passes.end(); ++pass) {
        const Handle<Texture> texture = pass->camera->target;
        const Target target = target_of(*pass);
        device_.set_target(target);
        const auto shares_target = [&](const Pass& other) {
            return other.camera->target == texture;
        };
        if (std::none_of(passes.begin(), pass, shares_target))
            device_.clear(target.area, texture ? colors::transparent : colors::black);
        draw_camera(*pass);
    }
    draw_batches([](const QuadBatch& batch) { return batch.state.space == Space::window; });
}

void Compositor::draw_over_window() {
    device_.set_target(window());
    draw_batches([](const QuadBatch&) { return true; });
}

void Compositor::draw_camera(const Pass& pass) {
    const bool indirect = needs_scratch(*pass.camera);
    if (indirect) {
        draw_with_effects(pass);
    } else {
        if (pass.camera->background.a != 0)
            device_.clear(pass.view.viewport(), pass.camera->background);
        draw_composited(pass, target_of(pass));
    }
    draw_batches([&](const QuadBatch& batch) {
        return batch.pass == &pass && batch.state.space != Space::window &&
               !batch.state.under_composite && (!indirect || batch.state.over_effects);
    });
}

void Compositor::draw_composited(const Pass& pass, const Target& target) {
    draw_batches(
        [&](const QuadBatch& batch) { return batch.pass == &pass && batch.state.under_composite; });
    for (const auto& extension : list_.extensions)
        draw_calls_ += extension->composite(pass, target);
}

void Compositor::draw_with_effects(const Pass& pass) {
    const std::size_t quad = scratch_quads_++;
    const IRect viewport = pass.view.viewport();
    if (viewport.empty()) return;

    const auto start_scratch = [&](std::size_t step, Color background) {
        const GpuTexture* scratch = &device_.textures().scratch(2 * quad + step % 2, viewport.size);
        device_.set_target({scratch, viewport});
        device_.clear(viewport, background);
        return scratch;
    };
    const GpuTexture* picture = start_scratch(0, pass.camera->background);
    draw_composited(pass, {picture, viewport});
    draw_batches([&](const QuadBatch& batch) {
        return batch.pass == &pass && !batch.state.under_composite && !batch.state.over_effects;
    });

    const auto apply = [&](const GpuTexture* source, Handle<Shader> effect) {
        issue({.first = quad,
               .count = 1,
               .textures = {&source, 1},
               .shader = effect,
               .scissor = viewport});
    };
    const std::vector<Handle<Shader>>& effects = pass.camera->effects;
    for (std::size_t step = 1; step < effects.size(); ++step)
        apply(std::exchange(picture, start_scratch(step, colors::transparent)), effects[step - 1]);
    device_.set_target(target_of(pass));
    apply(picture, effects.empty() ? Handle<Shader>{} : effects.back());
}

void Compositor::draw_batches(FunctionRef<bool(const QuadBatch&)> wanted) {
    for (const QuadBatch& batch : batches_) {
        if (!wanted(batch)) continue;
        std::array<const GpuTexture*, texture_slots> textures{};
        for (std::size_t slot = 0; slot < batch.slots; ++slot)
            textures[slot] =
                &device_.textures().get(list_.materials[batch.materials[slot]].texture);
        issue({.first = batch.first,
               .count = batch.count,
               .textures = std::span(textures).first(batch.slots),
               .shader = batch.state.shader,
               .map = map_of(batch.pass->view, batch.state.space),
               .scissor = scissor_of(batch, list_.clips)});
    }
}

void Compositor::issue(const DrawCall& call) {
    if (call.scissor.empty()) return;
    device_.draw(call, list_.uniforms);
    ++draw_calls_;
}

}  // namespace loam::detail
