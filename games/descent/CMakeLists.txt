# All but main, so that tests can play it without a window.
add_library(descent_game STATIC
  command_line.cpp descent.cpp
  content/blueprints.cpp content/game_keys.cpp
  game/bot.cpp game/evacuation.cpp game/expedition.cpp game/floor_scene.cpp game/ground.cpp
  game/harm.cpp game/loot.cpp game/monsters.cpp game/motion.cpp game/project_changes.cpp
  game/saved_ids.cpp game/session.cpp game/sight.cpp game/spawning.cpp
  game/squad.cpp game/tactics.cpp game/weapons.cpp
  menus/dialogs.cpp menus/hud.cpp menus/minimap.cpp menus/title.cpp
  view/effects.cpp view/figures.cpp view/ground_pen.cpp view/scenery.cpp view/tiles.cpp)
target_include_directories(descent_game PUBLIC .)
target_link_libraries(descent_game
  PUBLIC descent_assets loam::collide loam::floors loam::menus loam::path loam::tiles_draw
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(descent_game)
loam_precompile(descent_game <loam/loam.hpp> <loam/menus/menus.hpp>)

loam_add_game(descent SOURCES main.cpp ASSETS assets DATA ${PROJECT_SOURCE_DIR}/projects
  TITLE Descent LINKS descent_game)
