loam_add_module(tiles
  SOURCES
    autotile.cpp
    map_asset.cpp
    map_layers.cpp
    map_objects.cpp
    map_scene.cpp
    object_bodies.cpp
    object_fields.cpp
    reload/baseline_search.cpp
    reload/baselines.cpp
    reload/grid_match.cpp
    reload/layer_merge.cpp
    reload/layer_pairs.cpp
    reload/level_match.cpp
    reload/map_merge.cpp
    reload/map_reload.cpp
    reload/tile_numbers.cpp
    tile_art.cpp
    tile_grid.cpp
    tile_set.cpp
    tile_set_file.cpp
    tilemap.cpp
  USES assets sim)

include(import/sources.cmake)
