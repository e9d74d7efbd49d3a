// Joins the module to a scene.

#include "intake.hpp"
#include "rubble_cache.hpp"

#include <loam/sim/scene.hpp>

namespace loam {
namespace {

void withdraw_body(OnRemoved<rubble::Imprint, With<RigidBody>> imprint, Sand& sand) {
    rubble::withdraw(sand, imprint.entity(), *imprint);
}

}  // namespace

void Rubble::install(Scene& scene) const {
    using rubble::RubbleTick;
    require(scene.world().find_resource<Sand>() != nullptr,
            "Rubble needs a world of sand; call scene.use(SandWorld{{}}) before it");
    scene.insert_resource(*this);
    if (scene.world().find_resource<rubble::RubbleState>() != nullptr) return;
    if (!scene.uses("Physics")) scene.use(Physics{});
    scene.insert_resource(rubble::RubbleState{});
    register_type<Piece>();
    register_type<CompoundShape>();

    const auto cache = std::make_shared<rubble::RubbleCache>();
    const auto prepare = [cache](World& world, Sand& sand, Random& random) {
        rubble::adopt_sand(world, sand);
        cache->prepare(RubbleTick{world, sand, random});
    };
    const auto move = [cache](World& world, Sand& sand, Random& random,
                              EventReader<ContactHit> hits) {
        rubble::adopt_sand(world, sand);
        cache->move(RubbleTick{world, sand, random}, hits);
    };
    // What start-up has made is the level, and whatever a tick does from here on disturbs it.
    scene.add_system<rubble::adopt_sand>()
        .named("loam::adopt_sand")
        .in(Stage::pre_update)
        .order(std::numeric_limits<int>::min())
        .always();
    scene.add_system("loam::prepare_rubble", prepare)
        .in(SystemPhase::physics)
        .before(Physics::stepping);
    scene.add_system("loam::move_rubble", move)
        .in(SystemPhase::physics)
        .in_set(moving)
        .after(Physics::stepping)
        .before(Collisions::moving);
    scene.add_system<withdraw_body>().named("loam::withdraw_body");
}

}  // namespace loam
