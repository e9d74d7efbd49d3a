loam_add_game(scheduling SOURCES main.cpp LINKS loam::console loam::devtools)
