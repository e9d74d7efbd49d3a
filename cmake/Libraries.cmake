# Gathers the shared libraries that programs need where no toolchain is installed, for scripts.

if(POLICY CMP0207)
  cmake_policy(SET CMP0207 NEW) # Or it warns of each path with a double slash.
endif()

# loam_copy_libraries(PROGRAMS file... TOOLCHAIN prefix INTO folder LICENCES folder)
function(loam_copy_libraries)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TOOLCHAIN;INTO;LICENCES" "PROGRAMS")
  # The C library must be the system's own. So must drivers, which SDL loads as it runs.
  file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${arg_PROGRAMS} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util)\\.so")

  file(REMOVE_RECURSE "${arg_INTO}" "${arg_LICENCES}")
  file(MAKE_DIRECTORY "${arg_INTO}" "${arg_LICENCES}/loam")
  set(names "")
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" file)
    file(COPY_FILE "${file}" "${arg_INTO}/${name}")
    cmake_path(GET file FILENAME real_name)
    list(APPEND names ${real_name})
  endforeach()

  file(COPY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../LICENSE" DESTINATION "${arg_LICENCES}/loam")
  loam_copy_licences("${arg_TOOLCHAIN}" "${arg_LICENCES}" ${names})
endfunction()

# Conda's records say which package a library is from, and where that package's licences lie.
function(loam_copy_licences toolchain folder)
  set(compiled_in cli11 cpp-expected fmt font-ttf-dejavu-sans-mono font-ttf-inconsolata glm
    libboost-headers libhwy magic_enum nlohmann_json xxhash)
  list(JOIN compiled_in "|" compiled_in)
  set(unknown ${ARGN})
  set(index "loam: MIT\n")
  file(GLOB records "${toolchain}/conda-meta/*.json")
  foreach(record_file IN LISTS records)
    file(READ "${record_file}" record)
    set(owned "")
    foreach(library IN LISTS unknown)
      string(FIND "${record}" "\"lib/${library}\"" place)
      if(place GREATER -1)
        list(APPEND owned ${library})
      endif()
    endforeach()
    if(NOT owned AND NOT record_file MATCHES "/(${compiled_in})-[0-9][^/]*$")
      continue()
    endif()
    list(REMOVE_ITEM unknown ${owned} "")

    foreach(key name version license extracted_package_dir)
      string(JSON ${key} GET "${record}" ${key})
    endforeach()
    string(APPEND index "${name} ${version}: ${license}\n")
    loam_find_licence_texts(texts "${extracted_package_dir}" ${name} "${toolchain}")
    if(texts)
      file(COPY ${texts} DESTINATION "${folder}/${name}")
    else()
      list(APPEND unknown ${name})
    endif()
  endforeach()

  file(WRITE "${folder}/index.txt" "${index}")
  if(unknown)
    list(JOIN unknown ", " unknown)
    message(WARNING "Found no licence text for ${unknown}. Add those to ${folder} before you ship.")
  endif()
endfunction()

function(loam_find_licence_texts texts package_folder name toolchain)
  file(GLOB found "${package_folder}/info/licenses/*")
  # These leave their texts to a sibling package, or to the prefix.
  if(name MATCHES "^libfreetype")
    file(GLOB found "${package_folder}/../freetype-[0-9]*/info/licenses/*")
  elseif(name MATCHES "^lib(gcc|stdcxx)$")
    file(GLOB found "${toolchain}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION")
  endif()
  set(${texts} ${found} PARENT_SCOPE)
endfunction()
