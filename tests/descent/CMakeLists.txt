if(NOT TARGET descent)
  return()
endif()

loam_add_test(descent
  SOURCES at_room_test.cpp content_test.cpp fight_test.cpp menus_test.cpp phone_test.cpp
    program_test.cpp saves_test.cpp session_test.cpp
  LINKS descent_game)
add_dependencies(test_descent descent)
target_compile_definitions(test_descent PRIVATE
  DESCENT_ASSETS="${PROJECT_SOURCE_DIR}/games/descent/assets"
  DESCENT_PROJECTS="${PROJECT_SOURCE_DIR}/projects"
  DESCENT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures/"
  RELEASE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/release/fixtures/"
  DESCENT_PROGRAM="$<TARGET_FILE:descent>")
