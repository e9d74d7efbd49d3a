loam_add_module(scene2d
  SOURCES
    animation_systems.cpp
    camera.cpp
    camera_systems.cpp
    clip.cpp
    easing.cpp
    effect_file.cpp
    layer.cpp
    lighting.cpp
    loaders.cpp
    tween.cpp
    tween_systems.cpp
  HEADERS
    loam/gfx/animation.hpp
    loam/gfx/camera.hpp
    loam/gfx/clip.hpp
    loam/gfx/easing.hpp
    loam/gfx/layer.hpp
    loam/gfx/light.hpp
    loam/gfx/particles.hpp
    loam/gfx/shader.hpp
    loam/gfx/sprite.hpp
    loam/gfx/texture.hpp
    loam/gfx/tween.hpp
  USES assets sim
  PRECOMPILE <loam/assets/assets.hpp> <loam/sim/scene.hpp>)
