loam_add_test(sand_tools
  SOURCES body_test.cpp level_test.cpp tools_test.cpp walker_test.cpp world_test.cpp
  LINKS loam::sand)
