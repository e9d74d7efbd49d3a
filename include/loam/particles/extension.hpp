#pragma once

#include <loam/gfx/renderer.hpp>

#include <memory>

namespace loam {

/// For `Renderer::create_with`: it draws the particles of Emitters and Bursts.
[[nodiscard]] std::unique_ptr<detail::RenderExtension> particle_extension();

}  // namespace loam
