loam_add_game(animation SOURCES main.cpp LINKS loam::console loam::devtools)
