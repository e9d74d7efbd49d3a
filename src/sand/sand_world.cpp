#include "body_systems.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/jobs.hpp>
#include <loam/core/log.hpp>
#include <loam/sand/sand_solids.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>

namespace loam {
namespace {

struct FollowMaterials {
    static constexpr std::string_view saved_name = "loam::FollowMaterials";

    Handle<Materials> file{};
    std::optional<std::uint64_t> refused_hash{};

    void process(Sand& sand, const Assets& assets) {
        const Materials& latest = assets.get(file);
        if (latest.hash() == refused_hash) return;
        refused_hash.reset();
        const Result<> adopted = sand.set_materials(latest);
        if (adopted) return;
        refused_hash = latest.hash();
        log_warning("{}: {}; the old materials stay", assets.name_of(file),
                    adopted.error().message);
    }
};

// Taking the World makes it run alone. Beside other systems it would be inside a job of the pool,
// and get no workers.
void step_sand(World& world, Sand& sand, JobPool* jobs) {
    sand.step(jobs);
    // By index, because whoever hears of one at once may replace the Sand.
    for (std::size_t index = 0; index < sand.reactions().size(); ++index)
        world.send(SandReaction{sand.reactions()[index]});
}

Result<Materials> decode_materials(std::span<const std::byte> bytes, std::string_view path) {
    return decode_text(bytes, path).and_then([&](const std::string& text) {
        return Materials::parse(text, path);
    });
}

}  // namespace

void SandWorld::install(Scene& scene) const {
    require(ChunkStore::fits(size), "a SandWorld cannot be {}x{}; see docs/limits.md", size.x,
            size.y);
    scene.follow_rules("sand", 2);
    scene.insert_resource(
        Sand({.size = size,
              .materials = materials ? scene.service<const Assets>().get(materials) : Materials(),
              .seed = scene.random().bits()}));

    const auto in_turn = [](SystemOptions system) {
        return system.in(SystemPhase::terrain).in_set(systems);
    };
    if (materials)
        in_turn(scene.add_system(FollowMaterials{materials}))
            .named("loam::FollowMaterials")
            .always();
    in_turn(scene.add_system<detail::drive_walkers>()).named("loam::drive_walkers");
    in_turn(scene.add_system<detail::move_bodies>()).named("loam::move_bodies");
    in_turn(scene.add_system<step_sand>()).named("loam::step_sand");
    scene.add_system<detail::erase_body>().named("loam::erase_body");
    add_solid_source(scene, [](const World& world, SolidVisitor visit) {
        if (const auto* const sand = world.find_resource<Sand>()) visit(SandSolids(*sand), {});
    });
}

void add_default_loader(Assets& assets, Handle<Materials> /*tag*/) {
    assets.set_loader<Materials>({"materials", decode_materials, [] { return Materials(); }});
}

}  // namespace loam
