loam_add_game(saves SOURCES main.cpp LINKS loam::menus loam::console loam::devtools)
