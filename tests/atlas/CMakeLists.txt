loam_add_test(atlas SOURCES atlas_test.cpp LINKS loam::atlas)
