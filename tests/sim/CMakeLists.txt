loam_add_test(sim
  SOURCES state_test.cpp tick_test.cpp
  LINKS loam::sim)
