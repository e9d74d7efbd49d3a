loam_add_module(sim
  SOURCES
    cues.cpp
    input.cpp
    replay.cpp
    scene.cpp
    scenes.cpp
    simulation.cpp
    simulation_state.cpp
  USES ecs)
