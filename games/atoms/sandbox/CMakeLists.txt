target_sources(atoms_game PRIVATE
  brush.cpp desk.cpp level_files.cpp palette.cpp panels.cpp sandbox.cpp viewpoint.cpp
  ../command_line.cpp)
