loam_add_game(paths SOURCES main.cpp LINKS loam::path loam::collide loam::console loam::devtools)
