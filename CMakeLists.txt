cmake_minimum_required(VERSION 3.28)
project(loam VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An ECS-first 2D game engine")

option(LOAM_BUILD_GAMES "Build the games and examples" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_BUILD_BENCHMARKS "Build loam-bench" ${PROJECT_IS_TOP_LEVEL})
option(LOAM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(LOAM_HEADERS_ALONE "Compile each public header by itself" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT LOAM_INCLUDE_DIR)
  set(LOAM_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/include)
endif()

include(cmake/Dependencies.cmake)
loam_find_headers(cli11 CLI/CLI.hpp)
include(cmake/Targets.cmake)
include(cmake/Game.cmake)
if(EMSCRIPTEN)
  include(cmake/Web.cmake)
elseif(WIN32)
  include(cmake/Windows.cmake)
endif()

# In a build that holds Loam itself, find_package(loam) has nothing more to find.
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/loam-config.cmake "")
file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/loam-config-version.cmake
  "set(PACKAGE_VERSION ${PROJECT_VERSION})\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\n")

if(NOT PROJECT_IS_TOP_LEVEL)
  # Only what the game needs is built.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# Each target is compiled as one file, in under half the time.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)

loam_add_subdirectories(src)
if(NOT CMAKE_CROSSCOMPILING)
  loam_add_subdirectories(tools)
endif()

if(LOAM_BUILD_GAMES)
  loam_add_subdirectories(games)
  loam_add_subdirectories(examples)
endif()

if(LOAM_BUILD_GAMES AND NOT EMSCRIPTEN)
  add_subdirectory(template)
  loam_enable_warnings(acorn_game)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  include(cmake/Install.cmake)
endif()

if(LOAM_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(LOAM_HEADERS_ALONE)
  loam_compile_headers_alone()
endif()

if(LOAM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tests/natural)
  add_subdirectory(tests/web)
endif()
