loam_add_game(platformer SOURCES main.cpp ASSETS assets TITLE "Fox, Go Home"
  LINKS loam::physics loam::tiles_draw loam::console loam::devtools)
