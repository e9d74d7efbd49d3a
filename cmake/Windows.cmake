# What a build for Windows adds to a game: its resources, and the target that writes its bundle.

if(NOT LOAM_TOOL)
  message(FATAL_ERROR "Set LOAM_TOOL to a loam-prepare that was built for this machine.")
endif()
set(LOAM_BUNDLE_FOLDER ${CMAKE_BINARY_DIR}/bundle CACHE PATH "Where each game's bundle goes")

# Gives the program `name` its icon, the version of its project, and its manifest. `title` and `icon`
# may be empty.
function(loam_add_windows_resources name title icon)
  set(templates ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name}_resources)
  if(icon)
    cmake_path(ABSOLUTE_PATH icon NORMALIZE)
    if(NOT EXISTS ${icon})
      message(FATAL_ERROR "loam_add_game(${name}): there is no icon ${icon}")
    endif()
  endif()
  if(title STREQUAL "")
    set(title ${name})
  endif()
  string(REPLACE "\\" "\\\\" title "${title}")
  string(REPLACE "\"" "\"\"" title "${title}")
  string(REPLACE "\n" " " title "${title}")

  set(version "${PROJECT_VERSION}")
  if(version STREQUAL "")
    set(version 0.0.0)
  endif()
  # Windows has 16 bits for each number, and would read one with a leading zero as octal.
  string(REPLACE "." ";" parts ${version})
  set(numbers "")
  foreach(part IN LISTS parts)
    if(part GREATER 65535)
      message(FATAL_ERROR "Windows takes numbers up to 65535 in a version, and ${name} has ${version}.")
    endif()
    math(EXPR part ${part})
    list(APPEND numbers ${part})
  endforeach()
  list(JOIN numbers , numbers)

  configure_file(${templates}/game.rc.in ${folder}/game.rc @ONLY)
  configure_file(${templates}/game.manifest ${folder}/game.manifest COPYONLY)
  add_custom_command(OUTPUT ${folder}/resources.obj
    COMMAND ${LOAM_TOOL} icon game.ico ${icon}
    COMMAND ${CMAKE_RC_COMPILER} --no-preprocess --codepage=65001 --target=pe-x86-64
      --output-format=coff game.rc resources.obj
    DEPENDS ${folder}/game.rc ${folder}/game.manifest ${icon} ${LOAM_TOOL}
    WORKING_DIRECTORY ${folder}
    VERBATIM)
  target_sources(${name} PRIVATE ${folder}/resources.obj)
  # Windows opens no console for it. It still starts at `main`.
  set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
endfunction()

# Declares the target <name>_bundle. `assets` may be empty, and the other arguments are its data folders.
function(loam_add_windows_bundle name assets)
  set(folder ${LOAM_BUNDLE_FOLDER}/${name}-windows)
  if(NOT assets)
    set(assets ${CMAKE_CURRENT_BINARY_DIR}/${name}_no_assets)
    file(MAKE_DIRECTORY ${assets})
  endif()
  add_custom_target(${name}_bundle
    COMMAND ${LOAM_TOOL} pack ${assets} ${folder}/${name}.pack ${ARGN}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}> -DFOLDER=${folder}
      -DTOOLCHAIN=${LOAM_glm_INCLUDE_DIR}/.. -DMINGW=$ENV{LOAM_MINGW}
      -DLIBRARIES=$ENV{LOAM_WINDOWS_LIBRARIES} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WindowsBundle.cmake
    COMMENT "Writing ${folder}"
    VERBATIM)
endfunction()
