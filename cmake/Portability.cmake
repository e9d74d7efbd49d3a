# Has a game's build name what would give it another hash on another target.

# After each link of the program `game`, the tool reads its sources and those of its own libraries.
function(loam_check_portability game)
  loam_get_tool(tool)
  add_custom_command(TARGET ${game} POST_BUILD
    COMMAND ${tool} portability "$<GENEX_EVAL:$<TARGET_PROPERTY:${game},LOAM_OWN_CODE>>"
    COMMAND_EXPAND_LISTS VERBATIM)
  # At the very end, when all of those libraries have been declared.
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL loam_find_own_code ${game})")

  if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT CMAKE_PROJECT_NAME STREQUAL loam)
    message(WARNING "${game} is not compiled with Clang, so its hash can differ from that of its "
      "build for the browser. Add clangxx=22 to its environment.yml, and delete its build folder.")
  endif()
endfunction()

# Sets the game's property LOAM_OWN_CODE to the sources and include folders of all that it links,
# except for Loam, what is installed and what was downloaded into the build folder.
function(loam_find_own_code game)
  set(pending ${game})
  set(seen "")
  while(pending)
    list(POP_FRONT pending target)
    string(REGEX REPLACE "^\\$<[A-Z_]+:(.*)>$" "\\1" target "${target}")
    if(NOT TARGET "${target}" OR target MATCHES "^loam::" OR target IN_LIST seen)
      continue()
    endif()
    list(APPEND seen ${target})
    get_property(imported TARGET ${target} PROPERTY IMPORTED)
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${folder}" downloaded)
    if(imported OR (downloaded AND NOT CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR))
      continue()
    endif()

    foreach(property SOURCES INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
      get_property(paths TARGET ${target} PROPERTY ${property})
      list(TRANSFORM paths PREPEND "${folder}/" REGEX "^[^/$][^:]")
      set_property(TARGET ${game} APPEND PROPERTY LOAM_OWN_CODE ${paths})
    endforeach()
    foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(libraries TARGET ${target} PROPERTY ${property})
      list(APPEND pending ${libraries})
    endforeach()
  endwhile()
endfunction()
