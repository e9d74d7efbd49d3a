# The program whose output `./dev test arm` compares between this machine and aarch64. It links every
# module that needs no window, so a new one is compiled for both without being named here.
get_property(modules GLOBAL PROPERTY LOAM_MODULES)

function(loam_needs_window module result)
  get_property(uses TARGET loam_${module} PROPERTY LOAM_USES)
  set(${result} FALSE)
  if(module STREQUAL platform)
    set(${result} TRUE)
  endif()
  foreach(used IN LISTS uses)
    if(NOT ${result})
      loam_needs_window(${used} ${result})
    endif()
  endforeach()
  return(PROPAGATE ${result})
endfunction()

add_executable(sameness EXCLUDE_FROM_ALL sameness.cpp ../natural/lines.cpp ../physics/jumble.cpp
  ../rubble/havoc.cpp)
target_include_directories(sameness PRIVATE ..)
loam_enable_warnings(sameness)
foreach(module IN LISTS modules)
  loam_needs_window(${module} has_window)
  if(NOT has_window)
    target_link_libraries(sameness PRIVATE loam::${module})
  endif()
endforeach()
