loam_add_module(collide
  SOURCES
    box_trip.cpp
    collisions.cpp
    crossings.cpp
    hash_pairs.cpp
    hull.cpp
    movers.cpp
    obstacle.cpp
    round_trip.cpp
    spatial_hash.cpp
    surroundings.cpp
  USES sim)
