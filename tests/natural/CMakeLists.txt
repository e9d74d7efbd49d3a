# tests/web/sameness.test.js compares its two builds.
if(LOAM_BUILD_GAMES)
  loam_add_game(natural SOURCES lines.cpp natural.cpp)
endif()
