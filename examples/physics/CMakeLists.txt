# All but main, so that tests can play it without a window.
add_library(physics_playground STATIC
  bot.cpp playground.cpp stage.cpp tools.cpp
  scenes/bridge.cpp scenes/car.cpp scenes/pyramid.cpp scenes/ragdolls.cpp scenes/tumbler.cpp
  view/bodies.cpp view/rewind_sign.cpp view/scenery.cpp view/tool_marks.cpp view/toolbar.cpp)
target_include_directories(physics_playground PUBLIC .)
target_link_libraries(physics_playground PUBLIC loam::loam loam::physics
  PRIVATE loam::console loam::devtools)
loam_enable_warnings(physics_playground)
loam_precompile(physics_playground <loam/loam.hpp>)

loam_add_game(physics SOURCES main.cpp TITLE "Physics Playground" LINKS physics_playground)
