# The generator of Descent's assets and of both projects' pictures. The game does not need it built.
add_library(descent_makers STATIC
  brush.cpp gear.cpp makers.cpp materials.cpp mine_actors.cpp props.cpp puppet.cpp screens.cpp
  sounds.cpp themes.cpp tree_actors.cpp)
target_include_directories(descent_makers PUBLIC ..)
target_link_libraries(descent_makers PUBLIC loam::workshop)
loam_enable_warnings(descent_makers)

add_executable(descent-assets main.cpp)
target_link_libraries(descent-assets PRIVATE descent_makers)
loam_enable_warnings(descent-assets)
