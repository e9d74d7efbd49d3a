loam_find_headers(gles GLES3/gl3.h)

loam_add_module(render
  SOURCES
    batcher.cpp
    compositor.cpp
    cull.cpp
    draw.cpp
    draw_list.cpp
    draw_text.cpp
    gl/device.cpp
    gl/functions.cpp
    gl/programs.cpp
    gl/shader_source.cpp
    gl/textures.cpp
    glyph_atlas.cpp
    layer_table.cpp
    materials.cpp
    pass.cpp
    previous_tick.cpp
    renderer.cpp
    sort_keys.cpp
    submission.cpp
  HEADERS loam/gfx/draw.hpp loam/gfx/render_stats.hpp loam/gfx/renderer.hpp loam/gfx/text.hpp
  USES platform scene2d
  PRIVATE hwy::hwy loam_headers::gles
  PRECOMPILE <loam/assets/assets.hpp> <loam/ecs/world.hpp> <loam/gfx/draw.hpp>)
