# The functions that declare Loam's modules and programs.

# Adds every folder under `parent` that has a CMakeLists.txt.
function(loam_add_subdirectories parent)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# From here on, each target is compiled as one file, in about half the time. Debug builds keep
# their files apart, for whoever works on one.
macro(loam_compile_targets_whole)
  if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
    set(CMAKE_UNITY_BUILD_RELOCATABLE ON)
  endif()
endmacro()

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

# loam_add_module(name SOURCES file... [USES module...] [PRIVATE library...] [PRECOMPILE header...])
#
# Declares loam::<name>. USES is all that its files may include from other modules, besides what
# those use in turn; tests/architecture holds them to it.
function(loam_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE;PRECOMPILE")
  add_library(loam_${name} STATIC ${arg_SOURCES})
  add_library(loam::${name} ALIAS loam_${name})
  set_property(GLOBAL APPEND PROPERTY LOAM_MODULES ${name})
  set_target_properties(loam_${name} PROPERTIES LOAM_USES "${arg_USES}")
  list(TRANSFORM arg_USES PREPEND loam::)
  target_link_libraries(loam_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  target_include_directories(loam_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  loam_enable_warnings(loam_${name})
  loam_precompile(loam_${name} ${arg_PRECOMPILE})
endfunction()

# Declares the library <name>_assets, which gives whatever links it "assets.hpp": the handles of the
# files in `folder`. The tool runs in every build, since only it knows which files matter, and it
# leaves an unchanged header alone. LOAM_TOOL names one from another build.
function(loam_add_asset_handles name folder)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets/assets.hpp)
  set(tool $<TARGET_FILE:loam-prepare>)
  if(LOAM_TOOL)
    set(tool ${LOAM_TOOL})
  endif()
  add_custom_target(${name}_assets_header
    COMMAND ${tool} assets ${folder} ${header} --check-shaders
    BYPRODUCTS ${header}
    COMMENT "Checking the assets of ${name}"
    VERBATIM)
  add_dependencies(loam_asset_headers ${name}_assets_header)

  add_library(${name}_assets INTERFACE)
  add_dependencies(${name}_assets ${name}_assets_header)
  target_link_libraries(${name}_assets INTERFACE loam::core)
  # As a system folder, because file names need not pass a game's warnings and naming rules.
  target_include_directories(${name}_assets SYSTEM INTERFACE
    ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets)
endfunction()

# Every game's assets.hpp, for tools that read the code without building it.
add_custom_target(loam_asset_headers)

# loam_add_game(name SOURCES file... [ASSETS folder] [DATA folder...] [TITLE text] [LINKS library...])
#
# Declares a program that links loam::loam. Its assets are linked to assets/<name> beside it, where it
# finds them from any current folder; a system without symbolic links gets a copy. Its sources can
# include "assets.hpp", and so can a library that links <name>_assets. A DATA folder goes with
# the program too, but gets no handles; `shipped_folder` finds it.
#
# With Emscripten it becomes a static folder instead, whose page shows TITLE while it loads.
function(loam_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS;TITLE" "SOURCES;DATA;LINKS")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE loam::loam ${arg_LINKS})
  loam_enable_warnings(${name})

  if(arg_ASSETS)
    cmake_path(ABSOLUTE_PATH arg_ASSETS NORMALIZE)
    if(NOT IS_DIRECTORY ${arg_ASSETS})
      message(FATAL_ERROR "loam_add_game(${name}): there is no assets folder ${arg_ASSETS}")
    endif()
    loam_add_asset_handles(${name} ${arg_ASSETS})
    target_link_libraries(${name} PRIVATE ${name}_assets)
  endif()

  set(data "")
  foreach(folder IN LISTS arg_DATA)
    get_filename_component(folder ${folder} ABSOLUTE)
    if(NOT IS_DIRECTORY ${folder})
      message(FATAL_ERROR "loam_add_game(${name}): there is no data folder ${folder}")
    endif()
    list(APPEND data ${folder})
  endforeach()

  if(NOT EMSCRIPTEN)
    loam_place_on_desktop(${name} "${arg_ASSETS}" ${data})
  elseif(DEFINED arg_TITLE)
    loam_export_to_web(${name} "${arg_TITLE}" "${arg_ASSETS}" ${data})
  else()
    loam_export_to_web(${name} ${name} "${arg_ASSETS}" ${data})
  endif()
endfunction()

function(loam_link_folder folder link)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${folder} ${link} RESULT problem SYMBOLIC)
  if(problem)
    file(COPY ${folder}/ DESTINATION ${link})
  endif()
endfunction()

# The other arguments are its data folders.
function(loam_place_on_desktop name assets)
  set(folder ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
  if(NOT folder)
    set(folder ${PROJECT_BINARY_DIR}/bin)
  endif()
  # The expression keeps multi-configuration generators from adding a folder of their own.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)

  if(assets)
    loam_link_folder(${assets} ${folder}/assets/${name})
  endif()
  foreach(data IN LISTS ARGN)
    cmake_path(GET data FILENAME last_name)
    loam_link_folder(${data} ${folder}/data/${name}/${last_name})
  endforeach()
endfunction()
