loam_add_test(tiles_draw SOURCES tile_view_test.cpp ../gfx/studio.cpp LINKS loam::tiles_draw)
