# One scene, in a server that links only loam::scene2d and in a game that draws it.
add_library(scene2d_garden STATIC EXCLUDE_FROM_ALL garden.cpp)
target_link_libraries(scene2d_garden PUBLIC loam::scene2d)
loam_enable_warnings(scene2d_garden)
foreach(program server game)
  add_executable(scene2d_${program} EXCLUDE_FROM_ALL ${program}.cpp)
  target_link_libraries(scene2d_${program} PRIVATE scene2d_garden)
  set_target_properties(scene2d_${program} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  loam_enable_warnings(scene2d_${program})
endforeach()
target_link_libraries(scene2d_game PRIVATE loam::loam)

loam_add_test(scene2d SOURCES animation_test.cpp server_test.cpp LINKS loam::scene2d)
add_dependencies(test_scene2d scene2d_server scene2d_game)
set_source_files_properties(server_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "SERVER=\"$<TARGET_FILE:scene2d_server>\";GAME=\"$<TARGET_FILE:scene2d_game>\"")
