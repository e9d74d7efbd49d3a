#include "light_plan.hpp"

#include "render/draw_list.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/sim/solids.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

constexpr std::array<Vec2, 4> unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Vec2 pixel_of(const CameraView& view, Vec2 picture) {
    return view.world_to_window(picture) * view.surface().scale;
}

bool shows_a_lit_layer(const Pass& pass, const LayerTable& layers) {
    for (std::size_t rank = 1; rank <= layers.last_rank(); ++rank)
        if (pass.shown[rank] && layers[rank].under_composite) return true;
    return false;
}

}  // namespace

LightPlan::LightPlan() {
    // Enough for most scenes, so that a lamp which walks up to a wall allocates nothing.
    lamps_.reserve(256);
    triangles_.reserve(8192);
    records_.reserve(16384);
    edges_.reserve(1024);
    near_.reserve(1024);
    tops_.reserve(1024);
}

const CameraLight* LightPlan::find(const Pass& pass) const {
    const auto found = std::ranges::find(cameras_, &pass, &CameraLight::pass);
    return found != cameras_.end() ? &*found : nullptr;
}

void LightPlan::add(const Light& light, const Transform& transform, const Ground& ground) {
    // Without an entity, only its place among the others can tell its flicker from theirs.
    lamps_.push_back({light, ground.to_picture(transform.position), transform.rotation,
                      ~static_cast<std::uint32_t>(lamps_.size())});
}

void LightPlan::make(const World& world, DrawList& list) {
    cameras_.clear();
    triangles_.clear();
    records_.clear();
    const auto* const lighting = world.find_resource<Lighting>();
    if (lighting == nullptr) return;
    require(lighting->flaw().empty(), "{}", lighting->flaw());
    settings_ = *lighting;
    ground_ = list.ground;
    list.layers.set_composite_order(settings_.order);

    for (const auto [entity, transform, light] :
         world.query<Entity, const Transform, const Light>()) {
        const Transform shown = list.previous_tick.at(entity, transform, list.alpha);
        lamps_.push_back({light, ground_.to_picture(shown.position), shown.rotation, entity.index});
    }
    for (const Pass& pass : list.passes.all())
        if (!pass.view.viewport().empty() && shows_a_lit_layer(pass, list.layers))
            plan_camera(world, list, pass);
}

void LightPlan::plan_camera(const World& world, const DrawList& list, const Pass& pass) {
    const auto run_of = [this](auto add) {
        const std::size_t first = triangles_.size();
        add();
        return TriangleRun{first, triangles_.size() - first};
    };
    fit_map(pass.view);
    CameraLight camera{&pass, cameras_.size(), map_size_};
    camera.lamps = run_of([&] {
        for (const Lamp& lamp : lamps_) add_lamp(world, lamp, list.seconds);
    });
    if (settings_.mask)
        camera.mask = run_of([&] { add_mask(Vec2(list.assets.get(settings_.mask).size())); });
    camera.relief = run_of([&] { add_relief(world, pass.view); });
    camera.cover = run_of([&] { add_cover(pass.view, camera.relief.count > 0); });
    cameras_.push_back(camera);
}

// Texels are a power of two in size and lie on a grid of the world's, so that shadows do not crawl
// when the camera moves.
void LightPlan::fit_map(const CameraView& view) {
    Rect seen = view.visible();
    seen.size.y += std::max(ground_.wall_height(), 0.0F);
    const float finest =
        std::max(seen.size.x, seen.size.y) / static_cast<float>(settings_.resolution);
    texel_ =
        std::exp2(std::ceil(std::log2(std::max(finest, 1 / view.pixels_per_unit(Space::world)))));

    constexpr float margin = 4;
    const Vec2 texels = glm::ceil(seen.size / texel_) + 2 * margin;
    map_ = {(glm::floor(seen.position / texel_) - margin) * texel_, texels * texel_};
    // Rounded up, so that a zoom seldom needs a new texture.
    map_size_ = (IVec2(texels) + 31) / 32 * 32;
}

void LightPlan::add_fan(std::span<const LightRecord> corners) {
    for (std::size_t next = 2; next < corners.size(); ++next)
        triangles_.push_back({{corners[0], corners[next - 1], corners[next]}});
}

void LightPlan::add_mask(Vec2 texels) {
    const Rect area = settings_.mask_area.empty() ? Rect{{}, texels} : settings_.mask_area;
    const auto add_part = [&](Rect part) {
        std::array<LightRecord, 4> corners;
        std::ranges::transform(unit_square, corners.begin(), [&](Vec2 corner) {
            const Vec2 point = part.position + corner * part.size;
            return LightRecord{map_pixel(ground_.to_picture(point)),
                               (point - area.position) / area.size};
        });
        add_fan(corners);
    };
    const Rect all = ground_.under(map_);
    if (!ground_.interlocks()) {
        add_part(all);
        return;
    }
    // From the middle of one row to that of the next, the ground does not bend.
    const int axis = ground_.projection()->stagger.columns ? 0 : 1;
    Rect band = all;
    band.size[axis] = 1;
    for (int row = cell_at(all.position)[axis]; row < cell_at(all.end())[axis]; ++row) {
        band.position[axis] = static_cast<float>(row) + 0.5F;
        add_part(band);
    }
}

// A face has the light of the floor before it, and a top that of its own cell.
void LightPlan::add_relief(const World& world, const CameraView& view) {
    const Vec2 up{0, -ground_.wall_height()};
    if (-up.y * view.pixels_per_unit(Space::world) < 1) return;
    edges_.clear();
    tops_.clear();
    each_solid_grid(world, [&](const SolidGrid& grid, Entity /*owner*/) {
        scanner_.scan(grid, ground_, map_);
        scanner_.add_edges(edges_);
        scanner_.add_outlines(tops_);
    });
    if (tops_.empty()) return;
    add_cover(view, false);

    // Only an edge that runs to the left looks down the picture, toward the viewer.
    std::erase_if(edges_, [](const WallEdge& edge) { return edge.to.x >= edge.from.x; });
    // Of two faces on one column of pixels, the lower is in front. Long faces have no such order
    // among their middles, so they are cut into their cells again.
    const float cell_width = ground_.projection()->tile.x;
    for (std::size_t index = edges_.size(); index-- > 0;) {
        const auto [from, to] = edges_[index];
        if (from.y == to.y) continue;
        const int pieces =
            std::max(static_cast<int>(std::lround((from.x - to.x) * 2 / cell_width)), 1);
        const auto at = [&, from = from, to = to](int piece) {
            return lerp(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
        };
        edges_[index].to = at(1);
        for (int piece = 1; piece < pieces; ++piece) edges_.push_back({at(piece), at(piece + 1)});
    }
    std::ranges::sort(edges_, {}, [](const WallEdge& edge) { return edge.from.y + edge.to.y; });
    for (const auto& [from, to] : edges_) {
        // Far enough out that no texel of the wall itself is blended in.
        const Vec2 out = normalized({to.y - from.y, from.x - to.x}) * (1.5F * texel_);
        add_fan(std::array{LightRecord{pixel_of(view, from), map_uv(from + out)},
                           LightRecord{pixel_of(view, to), map_uv(to + out)},
                           LightRecord{pixel_of(view, to + up), map_uv(to + out)},
                           LightRecord{pixel_of(view, from + up), map_uv(from + out)}});
    }
    // All walls are equally high, so nothing hides a top.
    for (const TileOutline& top : tops_) {
        std::array<LightRecord, 6> corners;
        std::ranges::transform(top.corners(), corners.begin(), [&](Vec2 point) {
            return LightRecord{pixel_of(view, point + up), map_uv(point)};
        });
        add_fan(std::span(corners).first(top.count));
    }
}

void LightPlan::add_cover(const CameraView& view, bool of_relief) {
    std::array<LightRecord, 4> corners;
    std::ranges::transform(unit_square, corners.begin(), [&](Vec2 corner) {
        const Vec2 pixel = Vec2(view.viewport().position) + corner * Vec2(view.viewport().size);
        return LightRecord{
            pixel, of_relief ? corner : map_uv(view.window_to_world(pixel / view.surface().scale))};
    });
    add_fan(corners);
}

}  // namespace loam::detail
