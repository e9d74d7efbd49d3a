loam_add_game(lanterns SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)
