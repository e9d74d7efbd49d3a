loam_add_module(sim
  SOURCES
    apply_edits.cpp
    cues.cpp
    input.cpp
    replay.cpp
    scene.cpp
    scenes.cpp
    set_field.cpp
    simulation.cpp
    simulation_state.cpp
    solids.cpp
  USES ecs
  PRECOMPILE <loam/sim/scene.hpp>)
