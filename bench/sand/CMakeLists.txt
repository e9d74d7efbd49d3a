target_sources(loam-bench PRIVATE sand.cpp)
target_link_libraries(loam-bench PRIVATE loam::sand)
