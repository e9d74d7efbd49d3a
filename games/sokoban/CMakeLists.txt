find_package(pugixml REQUIRED)

# Levels, their file formats and the solver: plain C++ that knows nothing of entities.
add_library(sokoban_puzzle STATIC
  puzzle/board_reader.cpp puzzle/built_in_levels.cpp puzzle/collection.cpp puzzle/moves.cpp
  puzzle/run_length.cpp puzzle/slc_format.cpp puzzle/solver.cpp puzzle/text_format.cpp)
target_include_directories(sokoban_puzzle PUBLIC .)
target_link_libraries(sokoban_puzzle PUBLIC loam::core PRIVATE pugixml::pugixml)
loam_enable_warnings(sokoban_puzzle)

# The scene and its systems, apart from main so that tests can play them without a window.
add_library(sokoban_game STATIC
  game/animation.cpp game/bot.cpp game/controls.cpp game/level_scene.cpp game/rules.cpp game/sounds.cpp
  view/effects.cpp view/hud.cpp view/hud_pen.cpp view/look.cpp view/meadow.cpp)
target_link_libraries(sokoban_game PUBLIC sokoban_assets sokoban_puzzle loam::app)
loam_enable_warnings(sokoban_game)

loam_add_game(sokoban SOURCES command_line.cpp main.cpp ASSETS assets LINKS sokoban_game)

# The generator of the pictures in assets/sprites.atlas. The game does not need it built.
add_library(sokoban_painters STATIC
  art/canvas.cpp art/gardener.cpp art/masonry.cpp art/meadow.cpp art/painters.cpp art/props.cpp)
target_include_directories(sokoban_painters PUBLIC .)
target_link_libraries(sokoban_painters PUBLIC sokoban_assets loam::media)
loam_enable_warnings(sokoban_painters)

add_executable(sokoban-art art/main.cpp)
target_link_libraries(sokoban-art PRIVATE sokoban_painters)
loam_enable_warnings(sokoban-art)

add_subdirectory(sound)
