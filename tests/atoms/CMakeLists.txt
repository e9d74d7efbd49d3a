if(NOT TARGET atoms)
  return()
endif()

loam_add_test(atoms
  SOURCES game_test.cpp generator_test.cpp level_test.cpp menus_test.cpp
  LINKS atoms_game)
target_compile_definitions(test_atoms PRIVATE
  ATOMS_ASSETS="${PROJECT_SOURCE_DIR}/games/atoms/assets")
