loam_add_game(state_machine SOURCES main.cpp LINKS loam::console loam::devtools)
