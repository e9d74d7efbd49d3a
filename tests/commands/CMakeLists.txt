loam_add_test(commands SOURCES server_test.cpp LINKS loam::commands)
