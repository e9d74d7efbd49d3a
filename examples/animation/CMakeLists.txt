loam_add_game(animation SOURCES main.cpp)
