loam_add_test(path SOURCES grid_test.cpp lines_test.cpp search_test.cpp LINKS loam::path)

if(NOT WIN32)
  loam_add_test(path_command SOURCES command_test.cpp LINKS loam::core)
  loam_test_runs_tool(path_command loam LOAM_TOOL command_test.cpp)
endif()
