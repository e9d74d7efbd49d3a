target_sources(loam-bench PRIVATE boost_paths.cpp paths.cpp)
target_link_libraries(loam-bench PRIVATE loam::path)
