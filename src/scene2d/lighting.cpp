#include <loam/gfx/light.hpp>
#include <loam/sim/scene.hpp>

namespace loam {

void Lighting::install(Scene& scene) const {
    scene.insert_resource(*this);
}

}  // namespace loam
