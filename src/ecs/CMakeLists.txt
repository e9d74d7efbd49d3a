loam_add_module(ecs
  SOURCES
    access.cpp
    cached_query.cpp
    caller.cpp
    column.cpp
    commands.cpp
    editor.cpp
    event_readers.cpp
    hierarchy.cpp
    indexes.cpp
    labels.cpp
    plan.cpp
    plan_text.cpp
    prefab.cpp
    prefab_json.cpp
    runner.cpp
    schedule.cpp
    schedule_state.cpp
    services.cpp
    store.cpp
    store_copy.cpp
    store_format.cpp
    store_parts.cpp
    system_record.cpp
    world.cpp
  USES core
  PRECOMPILE <loam/ecs/schedule.hpp> <loam/ecs/commands.hpp>)
