if(NOT TARGET colony)
  return()
endif()

loam_add_test(colony
  SOURCES game_test.cpp land_test.cpp menus_test.cpp
  LINKS colony_game)
add_dependencies(test_colony colony)
target_compile_definitions(test_colony PRIVATE
  COLONY_ASSETS="${PROJECT_SOURCE_DIR}/games/colony/assets"
  COLONY_PROGRAM="$<TARGET_FILE:colony>")
