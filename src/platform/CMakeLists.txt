if(EMSCRIPTEN)
  loam_add_module(platform
    SOURCES signals.cpp web/audio_device.cpp web/key_codes.cpp web/system.cpp web/window.cpp
    USES core)
  return()
endif()

loam_add_module(platform
  SOURCES
    sdl/audio_device.cpp
    sdl/gamepads.cpp
    sdl/process.cpp
    sdl/scancodes.cpp
    sdl/system.cpp
    sdl/window.cpp
    signals.cpp
  USES core
  PRIVATE SDL3::SDL3)
