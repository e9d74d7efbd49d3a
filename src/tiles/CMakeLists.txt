loam_add_module(tiles
  SOURCES
    autotile.cpp
    map_asset.cpp
    map_objects.cpp
    map_scene.cpp
    object_fields.cpp
    tile_art.cpp
    tile_grid.cpp
    tile_set.cpp
    tile_set_file.cpp
    tilemap.cpp
  USES assets)

include(import/sources.cmake)
