loam_add_game(change_detection SOURCES main.cpp LINKS loam::console loam::devtools)
