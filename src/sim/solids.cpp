#include "scene_list.hpp"

#include <loam/sim/solids.hpp>

namespace loam {
namespace {

struct SolidSources {
    static constexpr std::string_view saved_name = "loam::SolidSources";
    static constexpr bool transient = true;

    std::shared_ptr<std::vector<SolidSource>> list;
};

}  // namespace

void add_solid_source(Scene& scene, SolidSource source) {
    detail::add_to_scene_list<SolidSources>(scene, std::move(source), "loam::keep_solid_sources",
                                            SystemPhase::solid_grids);
}

void each_solid_grid(const World& world, SolidVisitor visit) {
    for (const SolidSource& source : detail::scene_list<SolidSources, SolidSource>(world))
        source(world, visit);
}

}  // namespace loam
