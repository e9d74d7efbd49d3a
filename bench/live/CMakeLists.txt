# The game whose compile times docs/benchmarks.md gives. Its files replace those of the same names in
# the src folder of a new game, so here it takes the rest from the template.
if(NOT LOAM_BUILD_GAMES)
  return()
endif()

set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
set(template ${PROJECT_SOURCE_DIR}/template)
loam_add_game(ledges SOURCES src/game.cpp src/glade.cpp ${template}/src/main.cpp
  ASSETS ${template}/assets LINKS loam::console loam::devtools)
target_include_directories(ledges PRIVATE ${template}/src)
