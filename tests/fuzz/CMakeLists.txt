if(LOAM_TESTS_NAMED)
  return()
endif()

set(puzzle ${PROJECT_SOURCE_DIR}/games/sokoban/puzzle)
# Objects, so that the browser's PNG code, which is Loam's own, keeps libpng's out of the link.
add_library(loam_fuzz_parsers OBJECT
  parsers.cpp ${PROJECT_SOURCE_DIR}/src/media/web/png.cpp
  ${puzzle}/board_reader.cpp ${puzzle}/collection.cpp ${puzzle}/moves.cpp ${puzzle}/run_length.cpp
  ${puzzle}/slc_format.cpp ${puzzle}/text_format.cpp)
target_include_directories(loam_fuzz_parsers PUBLIC .. PRIVATE ${puzzle}/..)
target_link_libraries(loam_fuzz_parsers PUBLIC loam::app loam::floors loam::sand loam::ui)
loam_enable_warnings(loam_fuzz_parsers)

option(LOAM_LIBFUZZER "Build loam-fuzz, which needs Clang" OFF)
add_library(loam_fuzz_entry OBJECT libfuzzer_entry.cpp)
target_link_libraries(loam_fuzz_entry PUBLIC loam_fuzz_parsers)
loam_enable_warnings(loam_fuzz_entry)
if(LOAM_LIBFUZZER)
  add_executable(loam-fuzz $<TARGET_OBJECTS:loam_fuzz_entry> ../support/files.cpp)
  target_link_libraries(loam-fuzz PRIVATE loam_fuzz_parsers -fsanitize=fuzzer)
endif()

loam_add_test(fuzz SOURCES inputs_test.cpp LINKS loam_fuzz_parsers)
set_source_files_properties(inputs_test.cpp PROPERTIES
  COMPILE_DEFINITIONS FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs/")
