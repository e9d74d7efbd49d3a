# Levels, their file formats and the solver: plain C++ that knows nothing of entities.
add_library(sokoban_puzzle STATIC
  puzzle/board_reader.cpp puzzle/built_in_levels.cpp puzzle/collection.cpp puzzle/library.cpp
  puzzle/moves.cpp puzzle/route.cpp puzzle/run_length.cpp puzzle/score_file.cpp puzzle/scores.cpp
  puzzle/slc_format.cpp puzzle/solver.cpp puzzle/text_format.cpp)
target_include_directories(sokoban_puzzle PUBLIC .)
target_link_libraries(sokoban_puzzle PUBLIC loam::core)
loam_enable_warnings(sokoban_puzzle)
loam_precompile(sokoban_puzzle <loam/core/grid.hpp>)

# All but main, so that tests can play it without a window.
add_library(sokoban_game STATIC
  command_line.cpp player_files.cpp sokoban.cpp
  game/animation.cpp game/bot.cpp game/controls.cpp game/garden.cpp game/journey.cpp
  game/level_scene.cpp game/pointing.cpp game/rules.cpp game/sounds.cpp game/title_scene.cpp
  menus/discard_prompt.cpp menus/hud.cpp menus/level_picker.cpp menus/parts.cpp
  menus/pause_menu.cpp menus/title_menu.cpp menus/win_card.cpp
  view/effects.cpp view/look.cpp view/meadow.cpp view/preview.cpp)
target_link_libraries(sokoban_game PUBLIC sokoban_assets sokoban_puzzle loam::menus
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(sokoban_game)
loam_precompile(sokoban_game <loam/loam.hpp> <loam/menus/menus.hpp>)

loam_add_game(sokoban SOURCES main.cpp ASSETS assets TITLE Sokoban LINKS sokoban_game)
