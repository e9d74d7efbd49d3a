loam_add_test(windows_files SOURCES files_test.cpp LINKS loam::core)
