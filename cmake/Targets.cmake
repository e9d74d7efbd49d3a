# The functions that declare Loam's own modules and programs.

# Adds every folder under `parent` that has a CMakeLists.txt.
function(loam_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(loam_enable_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Option structs are meant to be filled in part, by designated initialisers.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
  endif()
  if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # It takes a source file that is included for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${LOAM_WARNINGS_AS_ERRORS})
endfunction()

# Writes <name>.cpp in the current build folder, which defines the file's bytes; see Embed.cmake.
function(loam_embed name file)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${name}.cpp -DNAME=${name}
      -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Most of a small file's time goes into headers, so a target with many of them reads those once.
function(loam_precompile target)
  if(ARGN AND NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE ${ARGN} <algorithm>)
    # ccache cannot reuse one that holds the time.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
endfunction()

# loam_add_module(name SOURCES file... [USES module...] [EXTENDS module...] [HEADERS header...]
#                 [PRIVATE library...] [PRECOMPILE header...] [COLD])
#
# Declares loam::<name>. USES is all that its files may include from other modules, besides what
# those use in turn; tests/architecture holds them to it. A COLD module has no inner loops, so a
# browser gets it optimised for size.
#
# It uses a module that it EXTENDS, and its sources may also include that one's private headers, as
# "module/file.hpp". HEADERS are its public headers in another module's folder, as loam/gfx/draw.hpp.
function(loam_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "COLD" "" "SOURCES;USES;EXTENDS;HEADERS;PRIVATE;PRECOMPILE")
  add_library(loam_${name} STATIC ${arg_SOURCES})
  add_library(loam::${name} ALIAS loam_${name})
  set_property(GLOBAL APPEND PROPERTY LOAM_MODULES ${name})
  set_property(GLOBAL APPEND PROPERTY LOAM_DECLARED_HEADERS ${arg_HEADERS})
  list(APPEND arg_USES ${arg_EXTENDS})
  set_target_properties(loam_${name} PROPERTIES EXPORT_NAME ${name}
    LOAM_USES "${arg_USES}" LOAM_EXTENDS "${arg_EXTENDS}" LOAM_HEADERS "${arg_HEADERS}")
  if(arg_EXTENDS)
    target_include_directories(loam_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  endif()
  # An installed module is compiled already, and needs those headers no more.
  list(TRANSFORM arg_PRIVATE REPLACE "^loam_headers::.*" "$<BUILD_INTERFACE:\\0>")
  list(TRANSFORM arg_USES PREPEND loam::)
  target_link_libraries(loam_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  target_include_directories(loam_${name} PUBLIC $<BUILD_INTERFACE:${LOAM_INCLUDE_DIR}>)
  loam_enable_warnings(loam_${name})
  loam_precompile(loam_${name} ${arg_PRECOMPILE})
  if(EMSCRIPTEN AND arg_COLD)
    target_compile_options(loam_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()

# Gives each public header a source file that includes it and nothing else.
function(loam_compile_headers_alone)
  get_property(modules GLOBAL PROPERTY LOAM_MODULES)
  get_property(declared GLOBAL PROPERTY LOAM_DECLARED_HEADERS)
  foreach(module IN LISTS modules ITEMS loam)
    if(module STREQUAL loam)
      set(headers loam/loam.hpp)
    else()
      file(GLOB_RECURSE headers RELATIVE ${LOAM_INCLUDE_DIR} ${LOAM_INCLUDE_DIR}/loam/${module}/*.hpp)
      list(REMOVE_ITEM headers ${declared})
      get_target_property(own loam_${module} LOAM_HEADERS)
      list(APPEND headers ${own})
    endif()
    if(NOT headers)
      continue()
    endif()
    add_library(loam_${module}_headers OBJECT)
    target_link_libraries(loam_${module}_headers PRIVATE loam::${module})
    loam_enable_warnings(loam_${module}_headers)
    foreach(header IN LISTS headers)
      file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
      target_sources(loam_${module}_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
    endforeach()
  endforeach()
endfunction()
