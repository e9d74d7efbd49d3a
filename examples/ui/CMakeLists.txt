loam_add_game(ui SOURCES main.cpp ASSETS assets LINKS loam::menus loam::console loam::devtools)

# The generator of the pictures in assets/. The example does not need it built.
add_executable(ui-art paint.cpp)
target_link_libraries(ui-art PRIVATE loam::media)
loam_enable_warnings(ui-art)
