# What a game's CMakeLists.txt calls, in this repository or against an installed Loam.

include_guard(GLOBAL)

# With Ninja and Clang, CMake would scan every file for C++ modules, by a program that the toolchain
# lacks. This is in the cache so that it reaches the targets of a project that includes Loam.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF CACHE BOOL "Scan C++ sources for modules")

option(LOAM_DEVTOOLS "Keep the inspector and the console in bundles" OFF)

include(${CMAKE_CURRENT_LIST_DIR}/LinuxBundle.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Live.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/OwnTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Portability.cmake)

# Sets `variable` to the program that a game's build runs. LOAM_TOOL names one from another build.
function(loam_get_tool variable)
  if(LOAM_TOOL)
    set(${variable} ${LOAM_TOOL} PARENT_SCOPE)
  else()
    set(${variable} $<TARGET_FILE:loam::prepare> PARENT_SCOPE)
  endif()
endfunction()

# Declares the library <name>_assets, which gives whatever links it "assets.hpp": the handles of the
# files in `folder`. The tool runs in every build, since only it knows which files matter, and it
# leaves an unchanged header alone.
function(loam_add_asset_handles name folder)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}_assets/assets.hpp)
  loam_get_tool(tool)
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

# loam_add_game(name SOURCES file... [ASSETS folder] [DATA folder...] [TITLE text] [ICON picture]
#               [LINKS library...])
#
# Declares a program that links loam::loam. Its assets are linked to assets/<name> beside it, where it
# finds them from any current folder; a system without symbolic links gets a copy. Its sources can
# include "assets.hpp", and so can a library that links <name>_assets. A DATA folder goes with
# the program too, but gets no handles; `shipped_folder` finds it.
#
# The target <name>_bundle fills bundle/<name> in the build folder with all that a player needs.
# With Emscripten the program becomes a static folder instead, whose page shows TITLE while it loads.
# A program for Windows shows TITLE, ICON and the version of its project in Explorer.
function(loam_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS;ICON;TITLE" "SOURCES;DATA;LINKS")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE loam::loam ${arg_LINKS})
  if(CMAKE_PROJECT_NAME STREQUAL loam)
    loam_enable_warnings(${name})
  endif()
  loam_check_portability(${name})
  loam_call_when_declared(loam_set_up_own_targets ${name})
  if(LOAM_LIVE)
    loam_link_live(${name})
  endif()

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
    if(LINUX)
      loam_add_linux_bundle(${name} "${arg_ASSETS}" ${data})
    elseif(WIN32)
      loam_add_windows_resources(${name} "${arg_TITLE}" "${arg_ICON}")
      loam_add_windows_bundle(${name} "${arg_ASSETS}" ${data})
    endif()
  elseif(DEFINED arg_TITLE)
    loam_export_to_web(${name} "${arg_TITLE}" "${arg_ASSETS}" ${data})
  else()
    loam_export_to_web(${name} ${name} "${arg_ASSETS}" ${data})
  endif()
endfunction()

# Gives the game's own targets the property LOAM_GAME_CODE, short error messages and their live build.
function(loam_set_up_own_targets game)
  loam_find_own_targets(targets ${game})
  foreach(target IN LISTS targets)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
      continue()
    endif()
    set_target_properties(${target} PROPERTIES LOAM_GAME_CODE ON)
    # An error in a template then shows where it is and the game's line that led there, and none of
    # the steps between. A limit that the game sets itself wins.
    if(NOT CMAKE_CXX_FLAGS MATCHES -ftemplate-backtrace-limit)
      target_compile_options(${target} BEFORE PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-ftemplate-backtrace-limit=2>)
    endif()
    # The same for the steps by which fmt finds that a text lacks an argument.
    if(NOT CMAKE_CXX_FLAGS MATCHES -fconstexpr-backtrace-limit)
      target_compile_options(${target} BEFORE PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fconstexpr-backtrace-limit=1>)
    endif()
    if(LOAM_LIVE)
      loam_compile_live(${target})
    endif()
  endforeach()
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
    set(folder ${PROJECT_BINARY_DIR})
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
