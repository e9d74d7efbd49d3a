loam_add_game(platformer SOURCES main.cpp ASSETS assets TITLE "Fox, Go Home"
  LINKS loam::collide loam::tiles_draw loam::console loam::devtools)

if(NOT EMSCRIPTEN)
  add_executable(platformer-art art/figures.cpp art/main.cpp art/props.cpp art/terrain.cpp)
  target_link_libraries(platformer-art PRIVATE loam::workshop)
  loam_enable_warnings(platformer-art)
endif()
