loam_add_module(tiles_draw SOURCES cell_painter.cpp tile_looks.cpp tile_view.cpp USES gfx tiles)
