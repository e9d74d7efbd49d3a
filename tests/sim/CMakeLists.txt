loam_add_test(sim
  SOURCES divergence_test.cpp edits_test.cpp frozen_grids_test.cpp history_memory_test.cpp
    history_pause_test.cpp history_test.cpp loop_test.cpp nan_test.cpp old_saves_test.cpp rollback_test.cpp
    session_test.cpp state_test.cpp tick_test.cpp
  LINKS loam::sand loam::tiles)
