# What find_package(loam) loads from an installation.

if(TARGET loam::loam)
  return()
endif()

get_filename_component(loam_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
if(EMSCRIPTEN OR WIN32)
  set(LOAM_INCLUDE_DIR ${loam_PREFIX}/include)
  find_program(LOAM_TOOL loam-prepare HINTS ${loam_PREFIX}/bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  add_subdirectory(${loam_PREFIX}/share/loam ${CMAKE_BINARY_DIR}/_loam)
else()
  include(${loam_PREFIX}/share/loam/cmake/Dependencies.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/loam-targets.cmake)
  include(${loam_PREFIX}/share/loam/cmake/Game.cmake)
endif()
