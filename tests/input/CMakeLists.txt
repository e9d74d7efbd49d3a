loam_add_test(input SOURCES bindings_test.cpp mapper_test.cpp LINKS loam::input)
