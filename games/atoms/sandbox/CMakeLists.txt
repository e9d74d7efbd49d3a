target_sources(atoms_game PRIVATE
  brush.cpp level_files.cpp palette.cpp panels.cpp plugin.cpp sandbox.cpp viewpoint.cpp
  ../command_line.cpp)
