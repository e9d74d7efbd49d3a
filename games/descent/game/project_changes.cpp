// Fits a save to a project that has changed since. A Kind is an index into the catalog, so each is
// looked up again by its id. What has lost its entry leaves the floor, or gets a substitute.

#include "game/ground.hpp"
#include "game/saved_ids.hpp"
#include "game/systems.hpp"

#include <loam/tiles/tilemap.hpp>

#include <algorithm>
#include <set>

namespace descent {

using namespace loam;

namespace {

class Translation {
public:
    Translation(std::vector<std::string> saved_ids, const Content& content)
        : saved_ids_(std::move(saved_ids)), content_(content) {}

    void fit(Expedition& expedition) {
        const std::span<const Kind> heroes = content_.blueprints.heroes();
        for (std::size_t slot = 0; slot < expedition.squad.size(); ++slot) {
            Fighter& fighter = expedition.squad[slot];
            if (!translate(fighter.kind, [](Behaviour is) { return is == Behaviour::hero; }))
                fighter.kind = heroes[slot % heroes.size()];
            if (!translate(fighter.weapon, is_weapon))
                fighter.weapon = content_[fighter.kind].weapon;
            translate(fighter.armour, [](Behaviour is) { return is == Behaviour::armour; });
        }
        expedition.fingerprint = content_.project.fingerprint;
    }

    /// After its Expedition.
    void fit_floor(World& world) {
        const std::vector<Fighter>& squad = world.resource<Expedition>().squad;
        for (auto [kind, hero] : world.query<Kind, const Hero>()) kind = squad.at(hero.slot).kind;
        fit_all<Monster>(world, is_monster);
        fit_all<Corpse>(world, is_monster);
        fit_all<Item>(world, is_item);
        for (auto [entity, notice] : world.query<Entity, Notice>())
            if (notice.item && !translate(notice.item, is_item)) world.destroy(entity);

        Grid<Terrain>& cells = world.resource<Floor>().cells;
        for (auto [entity, kind, place] :
             world.query<Entity, Kind, const Transform, With<Prop>>()) {
            if (translate(kind, [](Behaviour is) { return !is_monster(is) && !is_item(is); }))
                continue;
            world.destroy(entity);
            const IVec2 cell = cell_at(place.position);
            if (cells.contains(cell) && cells[cell] == Terrain::cluttered)
                cells[cell] = Terrain::floor;
        }

        // The view and the themes may be others.
        world.insert_resource(content_.project.manifest.projection);
        for (const Entity map : world.query<Entity, With<Tilemap>>()) world.destroy(map);
        lay_tiles(world, content_);
    }

    void warn_of_losses() const {
        for (const std::string& id : lost_)
            log_warning("{} no longer has {} as the saved game knew it, so that goes on without it",
                        content_.project.catalog.file, id.empty() ? "an entry" : "'" + id + "'");
    }

private:
    using Fits = bool (*)(Behaviour);

    /// If its entry has gone, or has become something else, the result is false and no kind.
    bool translate(Kind& kind, Fits fits) {
        if (!kind) return false;
        const std::string id = kind.index < std::ssize(saved_ids_) ? saved_ids_[kind.index] : "";
        const std::vector<std::string>& ids = content_.blueprints.ids();
        const auto found = std::ranges::find(ids, id);
        kind = {static_cast<int>(found - ids.begin())};
        if (found != ids.end() && fits(content_[kind].behaviour)) return true;
        lost_.insert(id);
        kind = {};
        return false;
    }

    template <class Component>
    void fit_all(World& world, Fits fits) {
        for (auto [entity, kind] : world.query<Entity, Kind, With<Component>>())
            if (!translate(kind, fits)) world.destroy(entity);
    }

    std::vector<std::string> saved_ids_;
    const Content& content_;
    std::set<std::string> lost_;
};

Result<> fit_to_project(const LoadedSave& save, const Content& content) {
    auto* const expedition = save.world.find_resource<Expedition>();
    if (expedition == nullptr) return fail("the save holds no expedition");
    const auto arrival_in = [](Any& argument) {
        return argument.ref().find<Arrival>() != nullptr ? static_cast<Arrival*>(argument.value())
                                                         : nullptr;
    };
    Arrival* const next = arrival_in(save.next_argument);
    const std::uint64_t fingerprint =
        (next != nullptr ? next->expedition : *expedition).fingerprint;
    // The console's `scene title` starts with a plan that names no project.
    if (fingerprint == content.project.fingerprint || fingerprint == 0) return {};

    // The saved floor is fitted below, and one that is set up from this project is no guide to it.
    save.merge = false;
    Translation translation(saved_ids(save, fingerprint, content), content);
    translation.fit(*expedition);
    for (Arrival* const arrival : {arrival_in(save.argument), next})
        if (arrival != nullptr) translation.fit(arrival->expedition);
    if (save.world.find_resource<Floor>() != nullptr) translation.fit_floor(save.world);
    translation.warn_of_losses();
    return {};
}

}  // namespace

void follow_project_changes(Scene& scene) {
    const auto& content = scene.service<const Content>();
    scene.note_in_saves(content.blueprints.ids());
    scene.on_load([&content](const LoadedSave& save) { return fit_to_project(save, content); });
}

}  // namespace descent
