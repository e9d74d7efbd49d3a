# All that is built for another system ships. A Linux bundle gets absent.cpp when it is linked.
if(EMSCRIPTEN OR (CMAKE_CROSSCOMPILING AND NOT LOAM_DEVTOOLS))
  loam_add_module(devtools SOURCES absent.cpp USES app ui)
  if(WIN32)
    # A game may still call Dear ImGui itself. One that does not gets none of it.
    target_sources(loam_devtools PRIVATE imgui_backend.cpp imgui_events.cpp imgui_theme.cpp)
    target_link_libraries(loam_devtools PUBLIC loam_headers::imgui)
    set_source_files_properties(absent.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  return()
endif()

loam_add_module(devtools
  SOURCES
    asset_source.cpp
    devtools.cpp
    differences.cpp
    edit_target.cpp
    entity_browser.cpp
    field_widgets.cpp
    frame_graph.cpp
    gizmo.cpp
    imgui_backend.cpp
    imgui_events.cpp
    imgui_theme.cpp
    json_editor.cpp
    json_text.cpp
    new_prefab.cpp
    loop_path.cpp
    overlay_view.cpp
    picking.cpp
    picture_input.cpp
    prefab_shelf.cpp
    prefab_values.cpp
    profiler.cpp
    resource_browser.cpp
    save_dialog.cpp
    state_lists.cpp
    subtrees.cpp
    timeline.cpp
    tool_panel.cpp
    toolbar.cpp
    trace.cpp
    tuned_fields.cpp
    tuned_files.cpp
    undo_history.cpp
    undo_note.cpp
    value_editor.cpp
    viewpoint.cpp
    world_editor.cpp
    write_back.cpp
  USES app ui
  PRECOMPILE <loam/app/app.hpp> <imgui.h>)

# Public, because games draw windows of their own.
target_link_libraries(loam_devtools PUBLIC loam_headers::imgui)

# An object file of its own, so that a bundle can replace it and still use ImGuiBackend.
set_source_files_properties(devtools.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
