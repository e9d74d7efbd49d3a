if(NOT LINUX OR EMSCRIPTEN)
  return()
endif()

loam_add_module(live SOURCES messages.cpp remote_window.cpp watched_game.cpp EXTENDS app
  PRIVATE loam_headers::gles)

# The watcher links the messages alone.
set_source_files_properties(messages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
