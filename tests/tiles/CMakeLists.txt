loam_add_test(tiles
  SOURCES grid_test.cpp map_files_test.cpp map_scene_test.cpp tile_edits_test.cpp tile_set_test.cpp
  LINKS loam::tiles)
add_dependencies(test_tiles loam-prepare)
set_property(SOURCE map_files_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_PREPARE="$<TARGET_FILE:loam-prepare>")
set_property(SOURCE tile_edits_test.cpp PROPERTY COMPILE_DEFINITIONS
  FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/")
