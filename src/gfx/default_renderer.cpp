#include <loam/gfx/renderer.hpp>
#include <loam/light/extension.hpp>
#include <loam/particles/extension.hpp>

namespace loam {

Result<Renderer> Renderer::create(Window& window, Assets& assets, const RendererOptions& options) {
    return create_with({particle_extension, light_extension}, window, assets, options);
}

}  // namespace loam
