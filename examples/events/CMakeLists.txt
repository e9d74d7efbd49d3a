loam_add_game(events SOURCES main.cpp LINKS loam::console loam::devtools)
