loam_add_module(gfx SOURCES default_renderer.cpp USES light particles render)
