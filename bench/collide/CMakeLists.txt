loam_find_headers(boost_geometry boost/geometry/index/rtree.hpp)
target_sources(loam-bench PRIVATE pairs.cpp rtree_pairs.cpp)
target_link_libraries(loam-bench PRIVATE loam::collide loam_headers::boost_geometry)
