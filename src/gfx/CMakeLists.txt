loam_find_headers(gles GLES3/gl3.h)

loam_add_module(gfx
  SOURCES
    animation_systems.cpp
    batcher.cpp
    camera.cpp
    camera_systems.cpp
    clip.cpp
    compositor.cpp
    cull.cpp
    draw.cpp
    draw_text.cpp
    easing.cpp
    gl/device.cpp
    gl/functions.cpp
    gl/light_painter.cpp
    gl/programs.cpp
    gl/shader_source.cpp
    gl/textures.cpp
    glyph_atlas.cpp
    last_tick.cpp
    layer.cpp
    light/lamps.cpp
    light/light_plan.cpp
    light/walls.cpp
    loaders.cpp
    materials.cpp
    particles/effect_file.cpp
    particles/particle_field.cpp
    particles/particle_pool.cpp
    pass.cpp
    renderer.cpp
    sort_keys.cpp
    submission.cpp
    tween.cpp
    tween_systems.cpp
  USES assets platform sim
  PRIVATE hwy::hwy loam_headers::gles
  PRECOMPILE <loam/assets/assets.hpp> <loam/ecs/world.hpp> <loam/gfx/draw.hpp>)
