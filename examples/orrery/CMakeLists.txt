loam_add_game(orrery SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)
