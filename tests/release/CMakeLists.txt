if(NOT LOAM_BUILD_GAMES)
  return()
endif()

loam_add_test(release SOURCES stored_files_test.cpp LINKS loam::sim)
add_dependencies(test_release acorn atoms colony descent platformer saves sokoban)
set_source_files_properties(stored_files_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "PROGRAMS=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/\";FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures/\"")
