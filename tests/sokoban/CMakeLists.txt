if(NOT TARGET sokoban_puzzle)
  return()
endif()

loam_add_test(sokoban
  SOURCES art_test.cpp collection_test.cpp model.cpp solver_test.cpp
  LINKS sokoban_puzzle sokoban_painters)
target_compile_definitions(test_sokoban PRIVATE
  SOKOBAN_SHEET="${PROJECT_SOURCE_DIR}/games/sokoban/assets/sprites.png")
