// Whatever hangs from a ceiling and is made of icicle cracks when someone passes below, and drops.

#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

/// An icicle that is about to drop.
struct Crack {
    IVec2 first{};  ///< The left end of its top row.
    int steps_left = 22;
};

namespace {

/// The left end of the top row of the icicle that hangs above that place, if one does.
std::optional<IVec2> icicle_above(const Sand& sand, Vec2 place, const Substances& own) {
    const std::optional<SandHit> hit = cast_ray(
        sand, place, place - Vec2{0, 110}, solid_materials(sand.materials(), own.unbreakable()));
    if (!hit || hit->material != own.icicle || own.icicle == materials::wall) return {};
    IVec2 cell = hit->cell;
    while (sand.material_at(cell - IVec2{0, 1}) == own.icicle) --cell.y;
    if (sand.materials()[sand.material_at(cell - IVec2{0, 1})].is_fluid()) return {};
    while (sand.material_at(cell - IVec2{1, 0}) == own.icicle) --cell.x;
    return cell;
}

void crack_icicles(Query<const SandBody, const Transform> passers, Query<const Crack> cracks,
                   const Sand& sand, Commands& commands, Cues& cues) {
    const Substances own(sand.materials());
    for (const auto [body, transform] : passers) {
        // It goes off ahead of a runner, so running blindly on is what gets one hit.
        const Vec2 ahead = transform.position + Vec2{body.velocity.x * 1.02F, -8};
        const std::optional<IVec2> root = icicle_above(sand, ahead, own);
        if (!root) continue;
        bool is_known = false;
        for (const Crack& crack : cracks) is_known = is_known || crack.first == *root;
        if (is_known) continue;
        commands.spawn(Transform{Vec2(*root)}, Crack{*root});
        cues.play(assets::sounds::crack, {.max_voices = 2});
    }
}

void drop_icicles(Query<Entity, Crack> cracks, Sand& sand, Commands& commands, Cues& cues) {
    for (auto [entity, crack] : cracks) {
        if (crack.steps_left % 4 == 0)
            cues.emit(spray(Vec2(crack.first) + Vec2{4, 2}, colors::white, 4, 0.6F));
        if (--crack.steps_left > 0) continue;
        const MaterialId icicle = Substances(sand.materials()).icicle;
        for (IVec2 cell = crack.first;
             sand.bounds().contains(cell) && sand.material_at(cell) == icicle; ++cell.x)
            sand.paint(cell, materials::air);
        commands.destroy(entity);
    }
}

}  // namespace

void add_icicles(Scene& scene) {
    scene.add_system<crack_icicles>().run_if<is_playing>();
    scene.add_system<drop_icicles>();
}

}  // namespace atoms
