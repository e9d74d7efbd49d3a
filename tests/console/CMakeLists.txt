# A game with the console, for the test in a real window.
add_executable(console_game console_game.cpp)
target_link_libraries(console_game PRIVATE loam::console)
set_target_properties(console_game PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
loam_enable_warnings(console_game)

loam_add_test(console SOURCES console_test.cpp logic_test.cpp shaping_count.cpp LINKS loam::console)
add_dependencies(test_console console_game)
set_property(SOURCE console_test.cpp PROPERTY
  COMPILE_DEFINITIONS CONSOLE_GAME="$<TARGET_FILE:console_game>")
# The tests count how often text is shaped.
target_link_options(test_console PRIVATE LINKER:--wrap=hb_shape)
