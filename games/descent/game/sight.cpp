// What the squad sees, and remembers having seen.

#include "game/ground.hpp"
#include "game/systems.hpp"

#include <loam/path/sight.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr float full_sight = 11.5F;

struct LookAround {
    std::array<IVec2, Blueprints::most_heroes> eyes{};  ///< From where the squad looked last.

    void process(Query<const Transform, const Hero, Without<Fallen>> heroes, const Floor& floor,
                 const Expedition& expedition, Sight& sight) {
        decltype(eyes) now{};
        for (const auto [transform, hero] : heroes) now.at(hero.slot) = cell_at(transform.position);
        // The last to fall leaves the scene in view, and a tour hides nothing.
        if (now == eyes || heroes.empty() || expedition.room) return;
        eyes = now;

        std::ranges::replace(sight.cells.cells(), Seen::now, Seen::before);
        for (const auto [transform, hero] : heroes)
            field_of_view(solids_of(floor), eyes.at(hero.slot), sight.radius, [&](IVec2 cell) {
                if (!sight.cells.contains(cell)) return;
                if (std::exchange(sight.cells[cell], Seen::now) == Seen::never) ++sight.discovered;
            });
    }
};

}  // namespace

void add_sight(Scene& scene) {
    const Floor& floor = scene.world().resource<Floor>();
    const bool tours = scene.world().resource<Expedition>().room.has_value();
    const double factor = scene.service<const Content>().project.manifest.at(floor.depth).sight;
    scene.insert_resource(
        Sight{.cells = Grid<Seen>(floor.cells.size(), tours ? Seen::now : Seen::never),
              .radius = std::max(full_sight * static_cast<float>(factor), 2.0F)});
    scene.add_system<LookAround>();
}

}  // namespace descent
