if(EMSCRIPTEN)
  loam_add_module(devtools SOURCES absent.cpp USES app ui)
  return()
endif()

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
    timeline.cpp
    tool_panel.cpp
    trace.cpp
    value_editor.cpp
  USES app ui
  PRECOMPILE <loam/app/app.hpp> <imgui.h>)

# Public, because games draw windows of their own.
target_link_libraries(loam_devtools PUBLIC loam_headers::imgui)
