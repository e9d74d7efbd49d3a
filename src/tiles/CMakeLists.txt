loam_add_module(tiles
  SOURCES
    tile_grid.cpp
    tile_set.cpp
    tilemap.cpp
  USES assets)

include(import/sources.cmake)
