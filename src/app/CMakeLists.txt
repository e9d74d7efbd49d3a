loam_add_module(app COLD
  SOURCES
    app.cpp
    app_slots.cpp
    app_state.cpp
    app_ticks.cpp
    built_in_commands.cpp
    command_line.cpp
    command_runner.cpp
    common_types.cpp
    data_tuning.cpp
    option_values.cpp
    play_replay.cpp
    plugin_stack.cpp
    preferences.cpp
    replay_files.cpp
    run_stats.cpp
    save_slots.cpp
    screen.cpp
    session_options.cpp
    speakers.cpp
    stored_arguments.cpp
    supervisor.cpp
    thumbnail.cpp
    tick_pacer.cpp
    transitions.cpp
  USES audio commands gfx input
  PRIVATE loam_headers::cli11
  PRECOMPILE <loam/app/app.hpp> <loam/assets/assets.hpp>)

target_sources(loam_app PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,web/run.cpp,run.cpp>)

# CLI11 runs once, and takes twice as long to compile with optimisation. A download should be small.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(EMSCRIPTEN)
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -Oz)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

# All that a running game needs; <loam/loam.hpp> is its header.
add_library(loam_runtime INTERFACE)
add_library(loam::loam ALIAS loam_runtime)
set_target_properties(loam_runtime PROPERTIES EXPORT_NAME loam)
target_link_libraries(loam_runtime INTERFACE loam::app)
