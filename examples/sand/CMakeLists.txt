loam_add_game(sand SOURCES main.cpp LINKS loam::sand_draw loam::console loam::devtools)
