loam_add_test(features SOURCES default_loaders_test.cpp LINKS loam::sand loam::tiles)

# A file apart, which knows the asset types only as a generated assets.hpp declares them.
loam_add_asset_handles(features ${CMAKE_CURRENT_SOURCE_DIR}/assets)
target_sources(test_features PRIVATE loading_scene.cpp)
target_link_libraries(test_features PRIVATE features_assets)
set_source_files_properties(loading_scene.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(default_loaders_test.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSETS="${CMAKE_CURRENT_SOURCE_DIR}/assets")
