loam_add_module(sim COLD
  SOURCES
    apply_edits.cpp
    cues.cpp
    determinism.cpp
    find_nan.cpp
    history.cpp
    input.cpp
    input_frame.cpp
    input_log.cpp
    play_clock.cpp
    replay.cpp
    rollback.cpp
    saves.cpp
    scene.cpp
    scenes.cpp
    set_field.cpp
    simulation.cpp
    simulation_state.cpp
    solids.cpp
    state_parts.cpp
  USES ecs
  PRECOMPILE <loam/sim/scene.hpp>)
