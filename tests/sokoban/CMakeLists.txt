if(NOT TARGET sokoban)
  return()
endif()

loam_add_test(sokoban
  SOURCES art_test.cpp collection_test.cpp game_test.cpp menus_test.cpp model.cpp program_test.cpp
    scores_test.cpp sitting.cpp solver_test.cpp sound_test.cpp
  LINKS sokoban_game)
add_dependencies(test_sokoban sokoban)
target_compile_definitions(test_sokoban PRIVATE
  SOKOBAN_ASSETS="${PROJECT_SOURCE_DIR}/games/sokoban/assets"
  SOKOBAN_PROGRAM="$<TARGET_FILE:sokoban>")
