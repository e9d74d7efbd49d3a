loam_add_game(events SOURCES main.cpp)
