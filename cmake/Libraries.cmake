# Gathers programs, and all that they need where no toolchain is installed, for scripts.

cmake_policy(VERSION 3.28)
if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW) # Or it warns of each path with a double slash.
endif()
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

# Runs that program of binutils, and sets <tool>_output.
function(loam_run_binutil tool)
  find_program(${tool}_program ${tool} HINTS "${binutils_folder}" REQUIRED)
  execute_process(COMMAND "${${tool}_program}" ${ARGN}
    OUTPUT_VARIABLE ${tool}_output COMMAND_ERROR_IS_FATAL ANY)
  return(PROPAGATE ${tool}_output)
endfunction()

# Copies a program or library of our own, which then looks for libraries in `search_path` alone. Its
# symbols go into the folder `symbols`, if that is given.
function(loam_ship_own_file file copy search_path symbols)
  file(COPY_FILE "${file}" "${copy}")
  file(READ_ELF "${copy}" RPATH rpath RUNPATH runpath)
  if(rpath OR runpath)
    file(RPATH_SET FILE "${copy}" NEW_RPATH "${search_path}")
  endif()
  set(link "")
  if(symbols)
    cmake_path(GET copy FILENAME name)
    file(MAKE_DIRECTORY "${symbols}")
    loam_run_binutil(objcopy --only-keep-debug "${copy}" "${symbols}/${name}.debug")
    set(link "--add-gnu-debuglink=${symbols}/${name}.debug")
  endif()
  loam_run_binutil(objcopy --strip-all ${link} "${copy}")
endfunction()

# loam_ship_programs(PROGRAMS file... TOOLCHAIN prefix INTO folder LIBRARIES folder LICENCES folder
#                    [SYMBOLS folder])
#
# The programs are those of loam_add_shipped_program. LIBRARIES and LICENCES are written anew.
function(loam_ship_programs)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TOOLCHAIN;INTO;LIBRARIES;LICENCES;SYMBOLS" "PROGRAMS")
  file(REAL_PATH "${arg_TOOLCHAIN}" toolchain)
  set(binutils_folder "${toolchain}/bin")
  # The C library must be the system's own. So must all that talks to its display and its drivers.
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${arg_PROGRAMS} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util)\\.so"
      "^lib(X|xcb|wayland-|E?GL(ES.*|X|dispatch)?\\.so|OpenGL\\.so|vulkan\\.so)")

  file(REMOVE_RECURSE "${arg_LIBRARIES}")
  file(MAKE_DIRECTORY "${arg_INTO}" "${arg_LIBRARIES}/fallback")
  cmake_path(RELATIVE_PATH arg_LIBRARIES BASE_DIRECTORY "${arg_INTO}" OUTPUT_VARIABLE way)
  foreach(program IN LISTS arg_PROGRAMS)
    cmake_path(GET program FILENAME name)
    loam_ship_own_file("${program}" "${arg_INTO}/${name}"
      "$ORIGIN/${way}:$ORIGIN/${way}/fallback" "${arg_SYMBOLS}")
  endforeach()

  set(names "")
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" file)
    set(copy "${arg_LIBRARIES}/${name}")
    if(name MATCHES "^lib(stdc\\+\\+|gcc_s|z|zstd)\\.")
      set(copy "${arg_LIBRARIES}/fallback/${name}") # See bundle/newer_runtime.cpp.
    endif()
    if(EXISTS "${toolchain}/lib/${name}")
      loam_run_binutil(objcopy --strip-all "${file}" "${copy}")
    else()
      loam_ship_own_file("${file}" "${copy}" "$ORIGIN" "${arg_SYMBOLS}")
    endif()
    cmake_path(GET file FILENAME real_name)
    list(APPEND names ${real_name})
  endforeach()

  list(FILTER names EXCLUDE REGEX "^libloam_")
  loam_write_licences("${toolchain}" "${arg_LICENCES}" PACKAGES ${loam_desktop_packages}
    LIBRARIES ${names})
  loam_add_desktop_credits("${arg_LICENCES}")
endfunction()
