loam_add_game(inspector SOURCES main.cpp LINKS loam::console loam::devtools)
