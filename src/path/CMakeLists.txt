loam_add_module(path
  SOURCES
    bucket_queue.cpp
    flow_field.cpp
    path_grid.cpp
    pathfinder.cpp
    regions.cpp
    sight.cpp
    smoothing.cpp
  USES core)
