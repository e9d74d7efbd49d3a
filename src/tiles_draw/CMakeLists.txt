loam_add_module(tiles_draw SOURCES cell_painter.cpp tile_looks.cpp tile_view.cpp USES render tiles)

# A program that draws this with a Renderer of its own finds Renderer::create there.
target_link_libraries(loam_tiles_draw INTERFACE loam::gfx)
