if(NOT TARGET platformer)
  return()
endif()

loam_add_test(platformer SOURCES platformer_test.cpp LINKS loam::media)
add_dependencies(test_platformer platformer platformer-art)
target_compile_definitions(test_platformer PRIVATE
  GAME="$<TARGET_FILE:platformer>"
  GENERATOR="$<TARGET_FILE:platformer-art>"
  ASSETS="${PROJECT_SOURCE_DIR}/examples/platformer/assets/")
