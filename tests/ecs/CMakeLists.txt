loam_add_test(ecs
  SOURCES
    changes_test.cpp
    model_test.cpp
    prefab_test.cpp
    schedule_test.cpp
    systems_test.cpp
    world_test.cpp
  LINKS loam::ecs)
