loam_add_module(sim COLD
  SOURCES
    apply_edits.cpp
    cues.cpp
    determinism.cpp
    edit_spawning.cpp
    edit_values.cpp
    find_nan.cpp
    find_scene.cpp
    history.cpp
    input.cpp
    input_frame.cpp
    input_log.cpp
    looped_stretch.cpp
    peer_link.cpp
    play_clock.cpp
    player_inputs.cpp
    progress_saves.cpp
    recorder.cpp
    replay.cpp
    replay_check.cpp
    rollback.cpp
    saves.cpp
    scene.cpp
    scenes.cpp
    session.cpp
    session_handover.cpp
    session_loop.cpp
    session_peers.cpp
    set_field.cpp
    simulation.cpp
    simulation_state.cpp
    solids.cpp
    state_parts.cpp
    timeline.cpp
    tuned_data.cpp
  USES ecs
  PRECOMPILE <loam/sim/scene.hpp>)
