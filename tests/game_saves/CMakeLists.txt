if(NOT LOAM_BUILD_GAMES)
  return()
endif()

loam_add_test(game_saves SOURCES game_saves_test.cpp LINKS loam::media)
add_dependencies(test_game_saves atoms colony sokoban)
set_source_files_properties(game_saves_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "PROGRAMS=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/\"")
