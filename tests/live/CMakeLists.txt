if(NOT LINUX)
  return()
endif()

add_executable(odometer odometer.cpp)
target_link_libraries(odometer PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,loam::live> loam::devtools)
set_target_properties(odometer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
loam_enable_warnings(odometer)

set(watcher ${PROJECT_SOURCE_DIR}/tools/watch)
loam_add_test(live SOURCES compiler_errors_test.cpp watch_test.cpp ${watcher}/compiler_errors.cpp)
target_include_directories(test_live PRIVATE ${watcher})
loam_test_runs_tool(live loam-watch WATCHER watch_test.cpp)
loam_test_runs_tool(live odometer ODOMETER watch_test.cpp)
