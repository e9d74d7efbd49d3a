# The generator of assets/sounds and assets/music. The game does not need it built.
add_library(sokoban_synth STATIC effects.cpp tune.cpp)
target_include_directories(sokoban_synth PUBLIC ..)
target_link_libraries(sokoban_synth PUBLIC loam::workshop)
loam_enable_warnings(sokoban_synth)

add_executable(sokoban-sound main.cpp)
target_link_libraries(sokoban-sound PRIVATE sokoban_synth)
loam_enable_warnings(sokoban-sound)
