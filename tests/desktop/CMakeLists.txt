if(NOT LINUX)
  return()
endif()

add_executable(driver_probe driver_probe.cpp)
target_link_libraries(driver_probe PRIVATE loam::platform SDL3::SDL3 ${CMAKE_DL_LIBS})
loam_enable_warnings(driver_probe)

# For the script `wayland`.
add_library(fifo_protocol MODULE fifo_protocol.cpp)
target_link_libraries(fifo_protocol PRIVATE ${CMAKE_DL_LIBS})
loam_find_headers(wayland wayland-server-core.h)
target_link_libraries(fifo_protocol PRIVATE loam_headers::wayland)
loam_enable_warnings(fifo_protocol)

set_target_properties(driver_probe fifo_protocol PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

loam_add_test(desktop SOURCES alsa_test.cpp driver_test.cpp LINKS loam::platform)
add_dependencies(test_desktop driver_probe)
set_source_files_properties(driver_test.cpp PROPERTIES
  COMPILE_DEFINITIONS DRIVER_PROBE="$<TARGET_FILE:driver_probe>")
