loam_add_game(loading SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)
