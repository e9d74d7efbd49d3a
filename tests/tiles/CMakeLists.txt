loam_add_test(tiles
  SOURCES grid_test.cpp map_bodies_test.cpp map_scene_test.cpp tile_edits_test.cpp tile_set_test.cpp
  NOT_ON_WINDOWS map_files_test.cpp
  LINKS loam::physics loam::scene2d loam::tiles)
loam_test_runs_tool(tiles loam-prepare LOAM_PREPARE map_files_test.cpp)
set_property(SOURCE tile_edits_test.cpp PROPERTY COMPILE_DEFINITIONS
  FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/")
