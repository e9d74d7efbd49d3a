if(EMSCRIPTEN)
  loam_add_module(platform
    SOURCES posix/crashes.cpp signals.cpp web/audio_device.cpp web/key_codes.cpp web/system.cpp
      web/user_files.cpp web/window.cpp
    USES core)
  return()
endif()

loam_add_module(platform
  SOURCES
    sdl/alsa_output.cpp
    sdl/audio_device.cpp
    sdl/file_chooser.cpp
    sdl/gamepads.cpp
    sdl/gl_context.cpp
    sdl/process.cpp
    sdl/scancodes.cpp
    sdl/system.cpp
    sdl/user_files.cpp
    sdl/window.cpp
    signals.cpp
  USES core
  PRIVATE SDL3::SDL3)

if(WIN32)
  set(system_sources windows/crashes.cpp windows/message_box.cpp)
  # <windows.h> has macros with everyday names.
  set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  set(system_sources posix/crashes.cpp)
endif()
if(LINUX)
  # Object files of their own, which only `./dev watch` and the games that it runs will link.
  set(watch_sources posix/call_stack.cpp posix/channel.cpp)
  set_source_files_properties(${watch_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  list(APPEND system_sources ${watch_sources})
  target_link_libraries(loam_platform PRIVATE ${CMAKE_DL_LIBS})
endif()
target_sources(loam_platform PRIVATE ${system_sources})
