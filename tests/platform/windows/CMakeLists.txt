# Linked as a game is, for which Windows opens no console.
add_executable(mishap WIN32 EXCLUDE_FROM_ALL mishap.cpp)
target_link_libraries(mishap PRIVATE loam::loam)
set_target_properties(mishap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
loam_enable_warnings(mishap)

loam_add_test(windows_program SOURCES program_test.cpp LINKS loam::loam)
add_dependencies(test_windows_program mishap)
set_property(SOURCE program_test.cpp PROPERTY COMPILE_DEFINITIONS MISHAP="$<TARGET_FILE:mishap>")
