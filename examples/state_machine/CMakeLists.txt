loam_add_game(state_machine SOURCES main.cpp)
