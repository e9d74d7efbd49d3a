if(NOT TARGET descent_makers)
  return()
endif()

loam_add_test(descent_art
  SOURCES assets_test.cpp
  LINKS descent_makers)
target_compile_definitions(test_descent_art PRIVATE REPOSITORY="${PROJECT_SOURCE_DIR}")
