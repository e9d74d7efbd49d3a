if(NOT TARGET atoms)
  return()
endif()

loam_add_test(atoms_sandbox
  SOURCES editor.cpp editor_test.cpp files_test.cpp program_test.cpp
  LINKS atoms_game)
add_dependencies(test_atoms_sandbox atoms)
target_compile_definitions(test_atoms_sandbox PRIVATE
  ATOMS_ASSETS="${PROJECT_SOURCE_DIR}/games/atoms/assets"
  ATOMS_PROGRAM="$<TARGET_FILE:atoms>")
