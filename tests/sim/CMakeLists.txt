loam_add_test(sim
  SOURCES edits_test.cpp state_test.cpp tick_test.cpp
  LINKS loam::sim)
