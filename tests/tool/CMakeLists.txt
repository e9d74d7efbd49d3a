loam_add_test(tool SOURCES tool_test.cpp LINKS loam::media)
add_dependencies(test_tool loam)
set_property(SOURCE tool_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_TOOL="$<TARGET_FILE:loam>"
  LOAM_COMPILER="${CMAKE_CXX_COMPILER}"
  LOAM_INCLUDE_DIR="${PROJECT_SOURCE_DIR}/include"
  LOAM_FONT="${LOAM_DEFAULT_FONT}")
