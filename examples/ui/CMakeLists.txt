loam_add_game(ui SOURCES main.cpp ASSETS assets LINKS loam::menus loam::console loam::devtools)
