add_executable(loam-watch
  banner.cpp
  builder.cpp
  child.cpp
  compiler_errors.cpp
  failure_text.cpp
  game_process.cpp
  held_controls.cpp
  main.cpp
  sources.cpp
  stage.cpp
  watcher.cpp)
# For the console's font.
target_include_directories(loam-watch PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(loam-watch PRIVATE loam::live loam::console)
loam_enable_warnings(loam-watch)
