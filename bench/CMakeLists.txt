add_executable(loam-bench compare.cpp main.cpp)
target_include_directories(loam-bench PRIVATE .)
target_link_libraries(loam-bench PRIVATE loam::core loam_headers::cli11)
loam_enable_warnings(loam-bench)

# Each folder adds its comparisons to loam-bench.
loam_add_subdirectories(.)
