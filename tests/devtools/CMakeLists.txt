loam_add_test(devtools
  SOURCES backend_test.cpp desk.cpp inspector_test.cpp profiler_test.cpp
  LINKS loam::devtools)
