if(NOT TARGET assetgen)
  return()
endif()

loam_add_test(assetgen SOURCES assetgen_test.cpp LINKS assetgen)
add_dependencies(test_assetgen loam-assetgen)
target_compile_definitions(test_assetgen PRIVATE
  ASSETGEN="$<TARGET_FILE:loam-assetgen>"
  REPOSITORY="${PROJECT_SOURCE_DIR}")
