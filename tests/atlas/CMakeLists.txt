loam_add_test(atlas SOURCES atlas_test.cpp NOT_ON_WINDOWS ../support/crashes.cpp LINKS loam::atlas)
