# The generator of islands, which knows nothing of entities.
add_library(colony_land STATIC land/island.cpp land/villages.cpp)
target_include_directories(colony_land PUBLIC .)
target_link_libraries(colony_land PUBLIC loam::path)
loam_enable_warnings(colony_land)
# It runs again at every reload, and takes seconds without optimisation.
target_compile_options(colony_land PRIVATE $<$<BOOL:${LOAM_LIVE}>:-O2>)

# All but main, so that tests can play it without a window.
add_library(colony_game STATIC
  colony.cpp
  game/bot.cpp game/building.cpp game/founding.cpp game/island_scene.cpp game/routes.cpp
  game/sky.cpp game/viewpoint.cpp game/walking.cpp game/work.cpp
  menus/dialogs.cpp menus/hud.cpp menus/minimap.cpp
  view/figures.cpp view/markers.cpp view/overview.cpp view/scenery.cpp view/tiles.cpp)
target_link_libraries(colony_game
  PUBLIC colony_assets colony_land loam::collide loam::menus loam::tiles_draw
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(colony_game)
loam_precompile(colony_game <loam/loam.hpp> <loam/menus/menus.hpp>)

loam_add_game(colony SOURCES main.cpp ASSETS assets TITLE Colony LINKS colony_game)
