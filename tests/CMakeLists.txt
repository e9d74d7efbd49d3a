find_package(GTest REQUIRED)
find_library(LOAM_RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

# Tests are compiled far more often than they run, and optimising GoogleTest's macros is slow.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Object files, so that the allocation counter replaces operator new in every test program.
add_library(loam_test_support OBJECT
  support/allocations.cpp support/files.cpp support/main.cpp support/programs.cpp)
if(WIN32)
  target_sources(loam_test_support PRIVATE support/windows/programs.cpp)
  # <windows.h> has macros with everyday names.
  set_source_files_properties(support/windows/programs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  target_sources(loam_test_support PRIVATE support/posix/programs.cpp)
endif()
# GCC takes an inlined operator delete for a mismatched call of free.
set_source_files_properties(support/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(loam_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(loam_test_support PUBLIC
  loam::core GTest::gmock GTest::gtest ${LOAM_RAPIDCHECK_LIBRARY})
target_precompile_headers(loam_test_support PRIVATE support/precompiled.hpp)
# ccache cannot reuse a precompiled header that holds the time.
target_compile_options(loam_test_support PUBLIC
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
loam_enable_warnings(loam_test_support)

set(LOAM_TESTS_NAMED "" CACHE STRING "Build only the test files that have a test with this in its name")

# Leaves those files of the list `sources` that LOAM_TESTS_NAMED asks for, and those without tests.
function(loam_choose_tests sources any_chosen)
  set(${any_chosen} FALSE)
  foreach(source IN LISTS ${sources})
    file(STRINGS ${source} tests REGEX "^(TEST|RC_GTEST)")
    if(tests MATCHES "(TEST|RC_GTEST).*${LOAM_TESTS_NAMED}")
      set(${any_chosen} TRUE)
    elseif(tests)
      list(REMOVE_ITEM ${sources} ${source})
    endif()
  endforeach()
  return(PROPAGATE ${sources} ${any_chosen})
endfunction()

# loam_add_test(name SOURCES file... [NOT_ON_WINDOWS file...] LINKS library...)
#
# Declares the program test_<name>. A build for Windows leaves out the files that are about POSIX,
# or that run the compiler or Loam's tools, which are programs for Linux.
function(loam_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;NOT_ON_WINDOWS;LINKS")
  if(NOT WIN32)
    list(APPEND arg_SOURCES ${arg_NOT_ON_WINDOWS})
  endif()
  set(chosen ${arg_SOURCES})
  loam_choose_tests(chosen has_tests)
  if(NOT has_tests)
    add_executable(test_${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
    return()
  endif()

  add_executable(test_${name} ${chosen})
  target_link_libraries(test_${name} PRIVATE loam_test_support ${arg_LINKS})
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(test_${name} REUSE_FROM loam_test_support)
  endif()
  set_target_properties(test_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  loam_enable_warnings(test_${name})
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

# Has the test's files that follow run `tool`, whose path they get as `macro`, unless it is not built.
function(loam_test_runs_tool test tool macro)
  if(NOT CMAKE_CROSSCOMPILING)
    add_dependencies(test_${test} ${tool})
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_DEFINITIONS ${macro}="$<TARGET_FILE:${tool}>")
  endif()
endfunction()

if(WIN32)
  foreach(folder assets atlas audio collide commands core core/windows ecs floors maps media natural
      path physics platform/windows rubble sand sand_tools scene2d sim stored tiles windows)
    add_subdirectory(${folder})
  endforeach()
else()
  loam_add_subdirectories(.)
endif()
