target_sources(loam-bench PRIVATE loam_world.cpp own_ratios.cpp scenes.cpp)
target_link_libraries(loam-bench PRIVATE loam::physics)

# Box2D 3 is not packaged. Where it is not installed, its rows are left out.
find_package(box2d 3.2 CONFIG QUIET)
if(box2d_FOUND)
  target_sources(loam-bench PRIVATE beside_box2d.cpp)
  target_link_libraries(loam-bench PRIVATE box2d::box2d)
endif()
