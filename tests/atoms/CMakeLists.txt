if(NOT TARGET atoms)
  return()
endif()

loam_add_test(atoms
  SOURCES creatures_test.cpp game_test.cpp generator_test.cpp level_test.cpp menus_test.cpp
    set_pieces_test.cpp tools_test.cpp
  LINKS atoms_game)
target_compile_definitions(test_atoms PRIVATE
  ATOMS_ASSETS="${PROJECT_SOURCE_DIR}/games/atoms/assets")
