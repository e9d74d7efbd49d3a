#pragma once

#include <loam/platform/events.hpp>

#include <imgui.h>

namespace loam::detail {

/// Queues the event, and returns whether ImGui was using that device in its last frame.
bool feed_imgui(ImGuiIO& io, const DeviceEvent& event);

}  // namespace loam::detail
