# It calls Dear ImGui, which browsers do not get.
if(EMSCRIPTEN)
  return()
endif()

loam_add_game(inspector SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)
