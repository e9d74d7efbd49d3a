loam_add_test(floors
  SOURCES art_test.cpp check_test.cpp generator_test.cpp reading_test.cpp sample.cpp
  NOT_ON_WINDOWS command_test.cpp
  LINKS loam::floors)
set_property(SOURCE command_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
loam_test_runs_tool(floors loam LOAM_TOOL command_test.cpp)
