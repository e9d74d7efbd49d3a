loam_add_module(rubble
  SOURCES
    cell_map.cpp
    clump.cpp
    convex_cover.cpp
    displacement.cpp
    fracture.cpp
    hollows.cpp
    immersion.cpp
    imprinter.cpp
    intake.cpp
    piece.cpp
    piece_shaper.cpp
    rubble.cpp
    rubble_cache.cpp
    support.cpp
    walkers.cpp
  EXTENDS collide physics sand)
