# What it writes is committed, so no game needs it built, and it is not installed.
if(NOT LOAM_BUILD_GAMES)
  return()
endif()

add_library(assetgen STATIC
  common/canvas.cpp common/glides.cpp common/output.cpp common/synth.cpp
  atoms/effects.cpp
  colony/buildings.cpp colony/generate.cpp colony/ground.cpp colony/icons.cpp colony/plants.cpp
  colony/settlers.cpp colony/sounds.cpp
  descent/brush.cpp descent/gear.cpp descent/generate.cpp descent/materials.cpp
  descent/mine_actors.cpp descent/props.cpp descent/puppet.cpp descent/screens.cpp
  descent/sounds.cpp descent/themes.cpp descent/tree_actors.cpp
  examples/hello.cpp examples/template.cpp examples/ui.cpp
  platformer/bodies.cpp platformer/figures.cpp platformer/generate.cpp platformer/props.cpp
  platformer/terrain.cpp
  sokoban/canvas.cpp sokoban/effects.cpp sokoban/gardener.cpp sokoban/generate.cpp
  sokoban/masonry.cpp sokoban/meadow.cpp sokoban/props.cpp sokoban/signs.cpp sokoban/tune.cpp)
# The root is for the palettes and frame layouts that the generators share with their games.
target_include_directories(assetgen PUBLIC . PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(assetgen PUBLIC loam::media PRIVATE loam::atlas loam::tiles sokoban_assets)
loam_enable_warnings(assetgen)

add_executable(loam-assetgen main.cpp)
target_link_libraries(loam-assetgen PRIVATE assetgen)
loam_enable_warnings(loam-assetgen)
