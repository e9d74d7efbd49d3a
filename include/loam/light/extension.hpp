#pragma once

#include <loam/gfx/renderer.hpp>

#include <memory>

namespace loam {

/// For `Renderer::create_with`: it draws a world's Lighting and Lights, and those of `Draw::light`.
[[nodiscard]] std::unique_ptr<detail::RenderExtension> light_extension();

}  // namespace loam
