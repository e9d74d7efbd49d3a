add_executable(event_printer event_printer.cpp)
target_link_libraries(event_printer PRIVATE loam::platform)
set_target_properties(event_printer PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
loam_enable_warnings(event_printer)

loam_add_test(platform SOURCES crash_test.cpp desktop_test.cpp file_chooser_test.cpp
  process_test.cpp window_test.cpp LINKS loam::platform SDL3::SDL3)
add_dependencies(test_platform event_printer)
set_source_files_properties(desktop_test.cpp PROPERTIES
  COMPILE_DEFINITIONS EVENT_PRINTER="$<TARGET_FILE:event_printer>")
