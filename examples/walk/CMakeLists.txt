# Only a desktop program can keep the loop for itself.
if(NOT EMSCRIPTEN)
  loam_add_game(walk SOURCES main.cpp DATA ${PROJECT_SOURCE_DIR}/projects
    LINKS loam::collide loam::floors loam::tiles_draw)
endif()
