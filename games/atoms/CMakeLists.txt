# The generator of worlds, which knows nothing of entities.
add_library(atoms_world STATIC
  world/draft.cpp world/generator.cpp world/halls.cpp world/pools.cpp world/rock.cpp
  world/route.cpp world/substances.cpp world/surface.cpp)
target_include_directories(atoms_world PUBLIC .)
target_link_libraries(atoms_world PUBLIC loam::sand)
loam_enable_warnings(atoms_world)
# It runs again at every reload, and takes seconds without optimisation.
target_compile_options(atoms_world PRIVATE $<$<BOOL:${LOAM_LIVE}>:-O2>)

# All but main, so that tests can play it without a window.
add_library(atoms_game STATIC
  atoms.cpp
  game/arrival.cpp game/bot.cpp game/camera.cpp game/carts.cpp game/creatures.cpp
  game/fate.cpp game/icicles.cpp game/impacts.cpp game/items.cpp game/level_file.cpp
  game/player.cpp game/tips.cpp game/tools.cpp game/weaknesses.cpp game/world_scene.cpp
  menus/dialogs.cpp menus/hud.cpp
  view/creature_figures.cpp view/effects.cpp view/figures.cpp view/icons.cpp
  view/rewind_effect.cpp)
target_link_libraries(atoms_game PUBLIC atoms_assets atoms_world loam::menus loam::rubble
  loam::sand_draw
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(atoms_game)
loam_precompile(atoms_game <loam/loam.hpp> <loam/menus/menus.hpp>)
add_subdirectory(sandbox)

if(NOT CMAKE_CROSSCOMPILING)
  # Only film/make.sh builds it.
  add_executable(atoms-film EXCLUDE_FROM_ALL film/film.cpp)
  target_link_libraries(atoms-film PRIVATE atoms_game)
  target_compile_definitions(atoms-film PRIVATE ATOMS_ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
  loam_enable_warnings(atoms-film)
endif()

loam_add_game(atoms SOURCES main.cpp ASSETS assets TITLE Atoms LINKS atoms_game)
