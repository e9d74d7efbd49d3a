if(NOT TARGET platformer)
  return()
endif()

loam_add_test(platformer SOURCES platformer_test.cpp)
add_dependencies(test_platformer platformer)
target_compile_definitions(test_platformer PRIVATE GAME="$<TARGET_FILE:platformer>")
