loam_add_test(slots SOURCES progress_test.cpp slots_page_test.cpp LINKS loam::menus)
set_source_files_properties(slots_page_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "RELEASE_FIXTURES=\"${PROJECT_SOURCE_DIR}/tests/release/fixtures/1/\"")
