# The messages are Clang's, and the flags are those of the template's code.
if(NOT LOAM_BUILD_GAMES OR NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  return()
endif()

# A new game has no warnings beyond the compiler's own.
set(flags "$<FILTER:$<TARGET_PROPERTY:acorn_game,COMPILE_OPTIONS>,EXCLUDE,^-W>")
set(flags "$<LIST:TRANSFORM,${flags},REPLACE,^SHELL:,>")
set(flags_file ${CMAKE_CURRENT_BINARY_DIR}/game_flags.txt)
file(GENERATE OUTPUT ${flags_file} CONTENT "-std=gnu++20 $<JOIN:${flags}, >\n" TARGET acorn_game)

loam_add_test(mistakes SOURCES mistakes_test.cpp LINKS loam::core)
set_property(SOURCE mistakes_test.cpp PROPERTY COMPILE_DEFINITIONS
  LOAM_COMPILER="${CMAKE_CXX_COMPILER}"
  LOAM_GAME_FLAGS="${flags_file}"
  LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
