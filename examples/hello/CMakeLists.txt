loam_add_game(hello SOURCES main.cpp ASSETS assets LINKS loam::console loam::devtools)

add_executable(hello-art paint.cpp)
target_link_libraries(hello-art PRIVATE loam::media)
loam_enable_warnings(hello-art)

add_executable(hello-sound chime.cpp)
target_link_libraries(hello-sound PRIVATE loam::media)
loam_enable_warnings(hello-sound)
