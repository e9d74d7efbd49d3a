target_sources(loam-bench PRIVATE busy_world.cpp rubble.cpp sand.cpp)
target_link_libraries(loam-bench PRIVATE loam::rubble)
