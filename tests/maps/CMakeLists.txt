find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED CONFIG)

loam_add_test(maps
  SOURCES ldtk_test.cpp map_memory_test.cpp tiled_faults_test.cpp tiled_test.cpp
  NOT_ON_WINDOWS map_tool_test.cpp
  LINKS loam::tiles ZLIB::ZLIB zstd::libzstd)
loam_test_runs_tool(maps loam LOAM_TOOL map_memory_test.cpp map_tool_test.cpp)
