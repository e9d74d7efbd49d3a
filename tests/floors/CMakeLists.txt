loam_add_test(floors
  SOURCES art_test.cpp check_test.cpp command_test.cpp generator_test.cpp reading_test.cpp sample.cpp
  LINKS loam::floors)
add_dependencies(test_floors loam)
set_property(SOURCE command_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_TOOL="$<TARGET_FILE:loam>" LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
