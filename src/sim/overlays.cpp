#include "scene_list.hpp"

#include <loam/sim/overlays.hpp>

namespace loam {
namespace {

struct Overlays {
    static constexpr std::string_view saved_name = "loam::Overlays";
    static constexpr bool transient = true;

    std::shared_ptr<std::vector<Overlay>> list;
};

}  // namespace

void add_overlay(Scene& scene, Overlay overlay) {
    detail::add_to_scene_list<Overlays>(scene, std::move(overlay), "loam::keep_overlays",
                                        Stage::restore);
}

std::span<const Overlay> overlays_of(const World& world) {
    return detail::scene_list<Overlays, Overlay>(world);
}

}  // namespace loam
