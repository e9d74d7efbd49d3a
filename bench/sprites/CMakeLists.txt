target_sources(loam-bench PRIVATE effects.cpp noop_gpu.cpp sdl_sprites.cpp sprites.cpp)
target_include_directories(loam-bench PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(loam-bench PRIVATE loam::gfx SDL3::SDL3)
