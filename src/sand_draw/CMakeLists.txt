loam_embed(sand_shader ${CMAKE_CURRENT_SOURCE_DIR}/sand.glsl)

loam_add_module(sand_draw
  SOURCES
    ${CMAKE_CURRENT_BINARY_DIR}/sand_shader.cpp
    cell_texture.cpp
    light_field.cpp
    light_texture.cpp
    optics.cpp
    sand_view.cpp
    sunlight.cpp
  USES render sand
  PRIVATE hwy::hwy)

# A program that draws this with a Renderer of its own finds Renderer::create there.
target_link_libraries(loam_sand_draw INTERFACE loam::gfx)
