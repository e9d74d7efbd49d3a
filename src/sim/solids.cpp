#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>

#include <memory>

namespace loam {
namespace {

struct SolidSources {
    static constexpr std::string_view saved_name = "loam::SolidSources";
    static constexpr bool transient = true;

    std::shared_ptr<std::vector<SolidSource>> list;
};

}  // namespace

void add_solid_source(Scene& scene, SolidSource source) {
    if (scene.world().find_resource<SolidSources>() == nullptr) {
        const auto list = std::make_shared<std::vector<SolidSource>>();
        scene.insert_resource(SolidSources{list});
        scene
            .add_system("loam::keep_solid_sources",
                        [list](SolidSources& kept) { kept.list = list; })
            .in(SystemPhase::solid_grids);
    }
    scene.world().resource<SolidSources>().list->push_back(std::move(source));
}

void each_solid_grid(const World& world, SolidVisitor visit) {
    const auto* const sources = world.find_resource<SolidSources>();
    if (sources == nullptr || sources->list == nullptr) return;
    for (const SolidSource& source : *sources->list) source(world, visit);
}

}  // namespace loam
