loam_add_test(atlas SOURCES atlas_test.cpp ../support/crashes.cpp LINKS loam::atlas)
