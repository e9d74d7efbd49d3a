#pragma once

#include <loam/app/plugin.hpp>
#include <loam/ui/widgets.hpp>

namespace colony {

/// The widget, with the buttons that zoom.
void build_minimap(const loam::Widget& parent, float side);
/// What moves the view to where the minimap is pressed or dragged, since a canvas takes no input.
/// It also draws the view's frame on it.
[[nodiscard]] loam::PluginMaker minimap_pointer();

}  // namespace colony
