target_sources(loam-bench PRIVATE tiles.cpp)
target_link_libraries(loam-bench PRIVATE loam::tiles_draw)
