find_package(ZLIB REQUIRED)

# It shares files with gfx and ui instead of linking them, so that it builds early and needs no SDL.
add_executable(loam
  asset_pack.cpp
  command_line.cpp
  cpp_text.cpp
  handles.cpp
  inspect.cpp
  main.cpp
  prefab_outline.cpp
  shader_check.cpp
  ${PROJECT_SOURCE_DIR}/src/gfx/gl/shader_source.cpp
  ${PROJECT_SOURCE_DIR}/src/ui/built_in_styles.cpp
  ${PROJECT_SOURCE_DIR}/src/ui/skin_file.cpp)
target_include_directories(loam PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(loam PRIVATE loam::atlas loam::ecs loam::sand loam_headers::cli11 ZLIB::ZLIB)
loam_enable_warnings(loam)

# CLI11 runs once, and takes twice as long to compile with optimisation.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
