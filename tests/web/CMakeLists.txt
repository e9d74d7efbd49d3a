# The program that the browser tests drive, and compare with its desktop build. `./dev test web`
# runs them.
if(NOT LOAM_BUILD_GAMES)
  return()
endif()

set(assets ${CMAKE_CURRENT_BINARY_DIR}/assets)
set(garden ${PROJECT_SOURCE_DIR}/games/sokoban/assets)
find_file(LOAM_PROBE_FONT Inconsolata-Regular.ttf REQUIRED PATH_SUFFIXES fonts NO_CMAKE_FIND_ROOT_PATH)
configure_file(${LOAM_PROBE_FONT} ${assets}/mono.ttf COPYONLY)
configure_file(../media/fonts/variable.ttf ${assets}/variable.ttf COPYONLY)
configure_file(${garden}/music/garden.ogg ${assets}/tune.ogg COPYONLY)
configure_file(${garden}/music/garden.ogg ${assets}/music/garden.ogg COPYONLY)
configure_file(${garden}/sprites.atlas.0.png "${assets}/Карты/ä b.png" COPYONLY)

loam_add_game(probe SOURCES probe.cpp probe_storage.cpp ASSETS ${assets}
  TITLE "</title><b>Probe</b> & \"co\"")
