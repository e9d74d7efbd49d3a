cmake_minimum_required(VERSION 3.28)
project(loam VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An ECS-first 2D game engine")

option(LOAM_BUILD_GAMES "Build the games and examples" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_BUILD_BENCHMARKS "Build loam-bench" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(cmake/Web.cmake)
endif()

loam_add_subdirectories(src)
if(NOT EMSCRIPTEN)
  loam_add_subdirectories(tools)
endif()

if(LOAM_BUILD_GAMES)
  loam_add_subdirectories(games)
  loam_add_subdirectories(examples)
endif()

if(LOAM_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(LOAM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests/web)
endif()
