loam_add_test(path SOURCES grid_test.cpp lines_test.cpp search_test.cpp LINKS loam::path)

loam_add_test(path_command SOURCES command_test.cpp LINKS loam::core)
add_dependencies(test_path_command loam)
set_property(SOURCE command_test.cpp PROPERTY COMPILE_DEFINITIONS LOAM_TOOL="$<TARGET_FILE:loam>")
