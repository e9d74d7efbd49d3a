# Programs for tests/windows/run, which builds them.

add_executable(capabilities EXCLUDE_FROM_ALL capabilities.cpp)
target_link_libraries(capabilities PRIVATE loam::sand hwy::hwy)
loam_enable_warnings(capabilities)

add_executable(compare_pictures EXCLUDE_FROM_ALL compare_pictures.cpp)
target_link_libraries(compare_pictures PRIVATE loam::media)
loam_enable_warnings(compare_pictures)
