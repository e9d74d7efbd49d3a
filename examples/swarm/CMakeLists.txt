loam_add_game(swarm SOURCES main.cpp)
