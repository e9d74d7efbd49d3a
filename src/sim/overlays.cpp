#include <loam/sim/overlays.hpp>
#include <loam/sim/scene.hpp>

#include <memory>

namespace loam {
namespace {

struct Overlays {
    static constexpr std::string_view saved_name = "loam::Overlays";
    static constexpr bool transient = true;

    std::shared_ptr<std::vector<Overlay>> list;
};

}  // namespace

void add_overlay(Scene& scene, Overlay overlay) {
    if (scene.world().find_resource<Overlays>() == nullptr) {
        const auto list = std::make_shared<std::vector<Overlay>>();
        scene.insert_resource(Overlays{list});
        scene.add_system("loam::keep_overlays", [list](Overlays& kept) { kept.list = list; })
            .in(Stage::restore);
    }
    scene.world().resource<Overlays>().list->push_back(std::move(overlay));
}

std::span<const Overlay> overlays_of(const World& world) {
    const auto* const overlays = world.find_resource<Overlays>();
    if (overlays == nullptr || overlays->list == nullptr) return {};
    return *overlays->list;
}

}  // namespace loam
