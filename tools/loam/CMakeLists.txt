find_package(ZLIB REQUIRED)

add_library(loam_tool_output STATIC output.cpp)
target_link_libraries(loam_tool_output PUBLIC loam::core)
loam_enable_warnings(loam_tool_output)

# Whoever links this supplies the readers of shaders, particle effects and skins.
add_library(loam_asset_commands STATIC
  asset_commands.cpp
  asset_pack.cpp
  cpp_text.cpp
  cpp_tokens.cpp
  handles.cpp
  inspect.cpp
  map_assets.cpp
  map_facts.cpp
  portability_check.cpp
  prefab_outline.cpp
  shader_check.cpp
  state_facts.cpp)
target_include_directories(loam_asset_commands PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(loam_asset_commands
  PUBLIC loam_tool_output PRIVATE loam::media loam::sim loam::sand loam::tiles ZLIB::ZLIB zstd::libzstd)
loam_enable_warnings(loam_asset_commands)

# What a game's build runs. It shares files with render, scene2d and ui instead of linking them, so
# that it builds early and needs no SDL.
add_executable(loam-prepare
  default_icon.cpp
  icon.cpp
  prepare_main.cpp
  ${PROJECT_SOURCE_DIR}/src/render/gl/shader_source.cpp
  ${PROJECT_SOURCE_DIR}/src/scene2d/effect_file.cpp
  ${PROJECT_SOURCE_DIR}/src/ui/built_in_styles.cpp
  ${PROJECT_SOURCE_DIR}/src/ui/skin_file.cpp)
target_link_libraries(loam-prepare PRIVATE loam_asset_commands)
loam_enable_warnings(loam-prepare)
add_executable(loam::prepare ALIAS loam-prepare)
set_target_properties(loam-prepare PROPERTIES EXPORT_NAME prepare)

# The editor's --check is these too.
add_library(loam_floor_commands STATIC floor_commands.cpp)
target_link_libraries(loam_floor_commands PUBLIC loam_tool_output loam::floors)
loam_enable_warnings(loam_floor_commands)

# Nothing waits for this one, so it may link any module.
add_executable(loam
  command_line.cpp main.cpp map_command.cpp moving_ai.cpp new_command.cpp path_command.cpp)
target_link_libraries(loam PRIVATE
  loam_asset_commands loam_floor_commands loam::atlas loam::path loam::tiles_draw loam::ui
  loam_headers::cli11)
loam_enable_warnings(loam)

# What `loam new` reads, where an installation has it too.
foreach(folder env template)
  loam_link_folder(${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/loam/${folder})
endforeach()

# CLI11 runs once, and takes twice as long to compile with optimisation.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
