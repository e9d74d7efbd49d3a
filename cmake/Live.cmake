# The build for watching. A game's own code takes the least time to compile and link, and the engine's
# flags stay as they are. Optimisation never changes a result, so the hash is that of any other build.

option(LOAM_LIVE "Build the game's own code for the least delay after an edit" OFF)

# For each of a game's own targets.
function(loam_compile_live target)
  # An edit compiles one file, and a compiler cache would only fill up with versions of it.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF CXX_COMPILER_LAUNCHER "")
  # It comes first, so that a level which the target sets for itself wins.
  target_compile_options(${target} BEFORE PRIVATE -O0)
  # For the line numbers in a crash's banner.
  target_compile_options(${target} BEFORE PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-gline-tables-only>)
endfunction()

# For the game's program.
function(loam_link_live game)
  # Each own target that can use all of <loam/loam.hpp> gets it precompiled. The game's own headers
  # are left out, since an edit of one would then compile the engine's again.
  get_property(app TARGET loam::app PROPERTY NAME)
  set_property(TARGET ${app} PROPERTY INTERFACE_PRECOMPILE_HEADERS
    "$<$<AND:$<BOOL:$<TARGET_PROPERTY:LOAM_GAME_CODE>>,$<COMPILE_LANGUAGE:CXX>>:<loam/loam.hpp$<ANGLE-R>>")

  if(LINUX)
    target_link_libraries(${game} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,loam::live>)
    # Or the linker reads all that SDL and the other shared libraries need in their turn.
    target_link_options(${game} PRIVATE LINKER:--allow-shlib-undefined)
  endif()
endfunction()
