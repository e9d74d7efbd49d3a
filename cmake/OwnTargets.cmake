# Tells a game's own code from Loam's and from other people's.

# Sets `variable` to the program `game` and all that it links, except for Loam, what is installed and
# what was downloaded into the build folder.
function(loam_find_own_targets variable game)
  set(pending ${game})
  set(own "")
  while(pending)
    list(POP_FRONT pending target)
    string(REGEX REPLACE "^\\$<[A-Z_]+:(.*)>$" "\\1" target "${target}")
    if(NOT TARGET "${target}" OR target MATCHES "^loam::")
      continue()
    endif()
    get_property(aliased TARGET ${target} PROPERTY ALIASED_TARGET)
    if(aliased)
      set(target ${aliased})
    endif()
    get_property(imported TARGET ${target} PROPERTY IMPORTED)
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${folder}" downloaded)
    if(target IN_LIST own OR imported OR (downloaded AND NOT CMAKE_BINARY_DIR STREQUAL CMAKE_SOURCE_DIR))
      continue()
    endif()

    list(APPEND own ${target})
    foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(libraries TARGET ${target} PROPERTY ${property})
      list(APPEND pending ${libraries})
    endforeach()
  endwhile()
  set(${variable} ${own} PARENT_SCOPE)
endfunction()

# Calls `function(game)` at the very end, when all of the game's libraries have been declared.
function(loam_call_when_declared function game)
  cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL ${function} ${game})")
endfunction()
