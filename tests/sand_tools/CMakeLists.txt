loam_add_test(sand_tools
  SOURCES body_test.cpp level_editing_test.cpp level_grid_test.cpp level_test.cpp tools_test.cpp
    walker_test.cpp world_test.cpp
  NOT_ON_WINDOWS ../support/crashes.cpp
  LINKS loam::sand)
target_compile_definitions(test_sand_tools PRIVATE
  SAND_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
