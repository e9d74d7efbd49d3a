loam_add_game(hello SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)
