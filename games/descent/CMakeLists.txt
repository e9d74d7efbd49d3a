# All but main, so that tests can play it without a window.
add_library(descent_game STATIC
  command_line.cpp descent.cpp
  content/blueprints.cpp content/game_keys.cpp
  game/bot.cpp game/evacuation.cpp game/expedition.cpp game/floor_scene.cpp game/ground.cpp
  game/harm.cpp game/loot.cpp game/monsters.cpp game/motion.cpp game/project_changes.cpp
  game/saved_ids.cpp game/session.cpp game/sight.cpp game/spawning.cpp
  game/squad.cpp game/tactics.cpp game/weapons.cpp
  menus/dialogs.cpp menus/hud.cpp menus/minimap.cpp menus/title.cpp
  view/effects.cpp view/figures.cpp view/ground_pen.cpp view/hud_pen.cpp view/scenery.cpp
  view/tiles.cpp)
target_include_directories(descent_game PUBLIC .)
target_link_libraries(descent_game
  PUBLIC descent_assets loam::collide loam::floors loam::menus loam::path loam::tiles_draw
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(descent_game)
loam_precompile(descent_game <loam/loam.hpp> <loam/menus/menus.hpp>)

loam_add_game(descent SOURCES main.cpp ASSETS assets DATA ${PROJECT_SOURCE_DIR}/projects
  TITLE Descent LINKS descent_game)

# It plays any project, so it is also loam-play, which the editor starts if a project names no game.
if(TARGET loam-editor)
  add_custom_target(loam-play
    COMMAND ${CMAKE_COMMAND} -E create_symlink descent $<TARGET_FILE_DIR:descent>/loam-play
    VERBATIM)
  add_dependencies(loam-play descent)
  add_dependencies(loam-editor loam-play)
endif()

# The same as it is installed; see cmake/Install.cmake.
if(TARGET loam-editor AND TARGET descent_shipped)
  set(player ${CMAKE_BINARY_DIR}/loam_shipped/loam-play)
  file(GLOB_RECURSE packed CONFIGURE_DEPENDS assets/* ${PROJECT_SOURCE_DIR}/projects/*)
  add_custom_command(OUTPUT ${player} ${player}.pack
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:descent_shipped> ${player}
    COMMAND loam::prepare pack ${CMAKE_CURRENT_SOURCE_DIR}/assets ${player}.pack
      ${PROJECT_SOURCE_DIR}/projects
    DEPENDS descent_shipped loam::prepare ${packed}
    VERBATIM)
  add_custom_target(loam-play_shipped DEPENDS ${player} ${player}.pack)
endif()
