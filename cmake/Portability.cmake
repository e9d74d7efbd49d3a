# Has a game's build name what would give it another hash on another target.

# After each link of the program `game`, the tool reads its sources and those of its own libraries.
function(loam_check_portability game)
  loam_get_tool(tool)
  add_custom_command(TARGET ${game} POST_BUILD
    COMMAND ${tool} portability "$<GENEX_EVAL:$<TARGET_PROPERTY:${game},LOAM_OWN_CODE>>"
    COMMAND_EXPAND_LISTS VERBATIM)
  loam_call_when_declared(loam_find_own_code ${game})

  if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT CMAKE_PROJECT_NAME STREQUAL loam)
    message(WARNING "${game} is not compiled with Clang, so its hash can differ from that of its "
      "build for the browser. Add clangxx=22 to its environment.yml, and delete its build folder.")
  endif()
endfunction()

# Sets the game's property LOAM_OWN_CODE to the sources and include folders of its own targets.
function(loam_find_own_code game)
  loam_find_own_targets(targets ${game})
  foreach(target IN LISTS targets)
    get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
    foreach(property SOURCES INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
      get_property(paths TARGET ${target} PROPERTY ${property})
      list(TRANSFORM paths PREPEND "${folder}/" REGEX "^[^/$][^:]")
      set_property(TARGET ${game} APPEND PROPERTY LOAM_OWN_CODE ${paths})
    endforeach()
  endforeach()
endfunction()
