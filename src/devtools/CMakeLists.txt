# Dear ImGui comes with a CMake package that does not load.
loam_find_headers(imgui imgui.h)
find_library(LOAM_IMGUI_LIBRARY imgui REQUIRED)

loam_add_module(devtools
  SOURCES
    devtools.cpp
    entity_browser.cpp
    field_widgets.cpp
    frame_graph.cpp
    imgui_backend.cpp
    imgui_events.cpp
    imgui_theme.cpp
    picking.cpp
    profiler.cpp
    state_lists.cpp
    tool_panel.cpp
    trace.cpp
    value_editor.cpp
  USES app ui)

# Public, because games draw windows of their own.
target_link_libraries(loam_devtools PUBLIC loam_headers::imgui ${LOAM_IMGUI_LIBRARY})

if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  target_precompile_headers(loam_devtools PRIVATE <loam/app/app.hpp> <imgui.h> <algorithm>)
endif()
