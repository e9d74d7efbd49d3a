# The manual's C++ must compile. It is never linked or run.
if(NOT LOAM_BUILD_GAMES)
  return()
endif()

add_executable(gather_snippets gather_snippets.cpp)
target_link_libraries(gather_snippets PRIVATE loam::core)
set_target_properties(gather_snippets PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
loam_enable_warnings(gather_snippets)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT snippets.cpp
  COMMAND gather_snippets snippets.cpp ${pages}
  DEPENDS gather_snippets ${pages}
  VERBATIM)

add_library(manual_snippets OBJECT snippets.cpp)
target_include_directories(manual_snippets PRIVATE . ${PROJECT_SOURCE_DIR}/template/src)
get_property(modules GLOBAL PROPERTY LOAM_MODULES)
list(TRANSFORM modules PREPEND loam::)
target_link_libraries(manual_snippets PRIVATE ${modules} GTest::gtest loam_headers::imgui)
# A snippet may end before its function does.
target_compile_options(manual_snippets PRIVATE -O0 -Werror -Wno-return-type)

loam_add_test(docs SOURCES links_test.cpp LINKS loam::core)
set_source_files_properties(links_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}/")
