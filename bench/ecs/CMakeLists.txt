loam_find_headers(entt entt/entity/registry.hpp)
target_sources(loam-bench PRIVATE loops.cpp structure.cpp)
target_link_libraries(loam-bench PRIVATE loam::ecs loam_headers::entt)
