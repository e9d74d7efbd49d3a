add_library(loam_editor_model STATIC
  model/documents.cpp
  model/game_warnings.cpp
  model/key_edits.cpp
  model/paths.cpp
  model/playtest.cpp
  model/project_edits.cpp
  model/recovery.cpp
  model/room_edits.cpp
  model/room_floors.cpp
  model/starter.cpp
  model/text_file.cpp
  model/tools.cpp
  model/workspace.cpp)
target_include_directories(loam_editor_model PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(loam_editor_model PUBLIC loam::floors loam::platform)
loam_enable_warnings(loam_editor_model)
loam_precompile(loam_editor_model <loam/floors/project_art.hpp>)

add_library(loam_editor_ui STATIC
  ui/actions.cpp
  ui/catalog_tab.cpp
  ui/cell_pen.cpp
  ui/dialogs.cpp
  ui/editor.cpp
  ui/editor_window.cpp
  ui/findings_list.cpp
  ui/floor_tab.cpp
  ui/key_form.cpp
  ui/palette.cpp
  ui/panel_context.cpp
  ui/project_tab.cpp
  ui/room_canvas.cpp
  ui/rooms_tab.cpp
  ui/start_screen.cpp
  ui/text_tab.cpp
  ui/viewport.cpp
  ui/widgets.cpp
  ui/workbench.cpp)
target_link_libraries(loam_editor_ui PUBLIC loam_editor_model loam::devtools)
loam_enable_warnings(loam_editor_ui)
loam_precompile(loam_editor_ui <loam/floors/project_art.hpp> <imgui.h> <deque> <functional>)

add_executable(loam-editor command_line.cpp main.cpp)
target_link_libraries(loam-editor PRIVATE loam_editor_ui loam_floor_commands loam_headers::cli11)
loam_enable_warnings(loam-editor)

# CLI11 runs once, and takes twice as long to compile with optimisation.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
