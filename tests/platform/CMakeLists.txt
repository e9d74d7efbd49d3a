loam_add_test(platform SOURCES window_test.cpp LINKS loam::platform SDL3::SDL3)
