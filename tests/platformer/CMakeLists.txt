if(NOT TARGET platformer)
  return()
endif()

loam_add_test(platformer SOURCES level_test.cpp platformer_test.cpp
  LINKS loam::physics loam::scene2d loam::tiles)
add_dependencies(test_platformer platformer)
target_compile_definitions(test_platformer PRIVATE GAME="$<TARGET_FILE:platformer>"
  ASSETS="${PROJECT_SOURCE_DIR}/examples/platformer/assets"
  RELEASED_SAVE="${PROJECT_SOURCE_DIR}/tests/release/fixtures/1/platformer.save")
