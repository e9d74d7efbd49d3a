loam_add_test(core
  SOURCES
    jobs_test.cpp
  LINKS loam::core)
