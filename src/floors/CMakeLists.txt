loam_add_module(floors
  SOURCES
    catalog.cpp
    check.cpp
    corridors.cpp
    floor.cpp
    key_lines.cpp
    key_reader.cpp
    manifest.cpp
    masonry.cpp
    near_keys.cpp
    population.cpp
    project.cpp
    project_art.cpp
    project_search.cpp
    report.cpp
    room.cpp
    room_placement.cpp
    room_shape.cpp
  USES tiles
  PRECOMPILE <loam/floors/floor.hpp>)
