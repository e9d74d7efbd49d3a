loam_add_game(scheduling SOURCES main.cpp)
