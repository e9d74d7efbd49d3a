loam_add_test(ecs
  SOURCES
    changes_test.cpp
    for_drawing_test.cpp
    lost_writes_test.cpp
    model_test.cpp
    phases_test.cpp
    prefab_test.cpp
    schedule_test.cpp
    system_state_test.cpp
    systems_test.cpp
    tables_test.cpp
    waiting_events_test.cpp
    world_test.cpp
  LINKS loam::ecs)
set_property(SOURCE lost_writes_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_COMPILER="${CMAKE_CXX_COMPILER}"
  LOAM_INCLUDE_DIR="${PROJECT_SOURCE_DIR}/include")
