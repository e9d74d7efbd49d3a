loam_add_test(stored
  SOURCES stored_names_test.cpp version_1_test.cpp
  LINKS loam::collide loam::floors loam::rubble loam::sand_draw loam::tiles_draw)
target_compile_definitions(test_stored PRIVATE TESTS="${CMAKE_CURRENT_SOURCE_DIR}/../")
