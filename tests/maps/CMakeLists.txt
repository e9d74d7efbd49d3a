find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)

loam_add_test(maps
  SOURCES ldtk_test.cpp map_memory_test.cpp map_tool_test.cpp tiled_faults_test.cpp tiled_test.cpp
  LINKS loam::tiles ZLIB::ZLIB zstd::libzstd)
add_dependencies(test_maps loam)
set_property(SOURCE map_memory_test.cpp map_tool_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_TOOL="$<TARGET_FILE:loam>")
