loam_add_module(particles SOURCES particle_pool.cpp particle_renderer.cpp EXTENDS render)
