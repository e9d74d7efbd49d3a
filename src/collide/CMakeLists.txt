loam_add_module(collide
  SOURCES
    box_sweep.cpp
    collisions.cpp
    crossings.cpp
    hash_pairs.cpp
    hull.cpp
    movers.cpp
    obstacle.cpp
    round_sweep.cpp
    spatial_hash.cpp
    surroundings.cpp
  USES sim)
