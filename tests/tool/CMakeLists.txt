loam_add_test(tool SOURCES new_test.cpp portability_test.cpp tool_test.cpp
  LINKS loam::media loam::sim)
add_dependencies(test_tool loam)
set_property(SOURCE new_test.cpp portability_test.cpp tool_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LOAM_TOOL="$<TARGET_FILE:loam>"
  LOAM_COMPILER="${CMAKE_CXX_COMPILER}"
  LOAM_INCLUDE_DIR="${PROJECT_SOURCE_DIR}/include"
  LOAM_FONT="${LOAM_DEFAULT_FONT}")

loam_add_test(icon SOURCES icon_test.cpp LINKS loam::media)
add_dependencies(test_icon loam-prepare)
set_property(SOURCE icon_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_PREPARE="$<TARGET_FILE:loam-prepare>")
