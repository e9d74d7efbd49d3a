# The functions that declare Loam's modules and programs.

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
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${LOAM_WARNINGS_AS_ERRORS})
endfunction()

# loam_add_module(name SOURCES file... [USES module...] [PRIVATE library...])
#
# Declares loam::<name>. USES is all that its files may include from other modules, besides what
# those use in turn; tests/architecture holds them to it.
function(loam_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE")
  add_library(loam_${name} STATIC ${arg_SOURCES})
  add_library(loam::${name} ALIAS loam_${name})
  set_property(GLOBAL APPEND PROPERTY LOAM_MODULES ${name})
  set_target_properties(loam_${name} PROPERTIES LOAM_USES "${arg_USES}")
  list(TRANSFORM arg_USES PREPEND loam::)
  target_link_libraries(loam_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
  target_include_directories(loam_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  loam_enable_warnings(loam_${name})
endfunction()
