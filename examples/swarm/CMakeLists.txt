loam_add_game(swarm SOURCES main.cpp LINKS loam::console loam::devtools)
