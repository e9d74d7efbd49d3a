loam_add_game(rollback SOURCES main.cpp LINKS loam::sand_draw loam::console loam::devtools)
