loam_add_test(sand_draw SOURCES sand_view_test.cpp ../gfx/studio.cpp LINKS loam::sand_draw)
