if(NOT LOAM_BUILD_GAMES)
  return()
endif()

file(GLOB examples RELATIVE ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/examples/*)
loam_add_test(examples SOURCES examples_test.cpp LINKS loam::media)
add_dependencies(test_examples ${examples})

list(JOIN examples "\",\"" names)
set_source_files_properties(examples_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "PROGRAMS=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/\";EXAMPLES=\"${names}\"")
