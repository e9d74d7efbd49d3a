loam_add_test(app SOURCES assets_test.cpp commands_test.cpp flags_test.cpp loading_test.cpp
  loop_test.cpp mistakes_test.cpp outputs_test.cpp rules_test.cpp time_travel_test.cpp
  user_files_test.cpp LINKS loam::loam loam::sand loam::tiles)
add_dependencies(test_app loam)
set_source_files_properties(rules_test.cpp time_travel_test.cpp PROPERTIES
  COMPILE_DEFINITIONS "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures/\";INSPECTOR=\"$<TARGET_FILE:loam>\"")

if(TARGET hello)
  target_sources(test_app PRIVATE hello_test.cpp)
  add_dependencies(test_app hello)
  set_source_files_properties(hello_test.cpp PROPERTIES
    COMPILE_DEFINITIONS "HELLO=\"$<TARGET_FILE:hello>\";LOAM_TOOL=\"$<TARGET_FILE:loam>\"")
endif()
