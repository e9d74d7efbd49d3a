# Gathers the licences of what ships into a folder, whose index.txt lists them, for scripts.

cmake_policy(VERSION 3.28)

# The conda packages that are compiled into every game, and those that a desktop's has besides.
set(loam_header_packages cli11 cpp-expected fmt glm libboost-headers libhwy magic_enum nlohmann_json
  xxhash)
set(loam_desktop_packages font-ttf-dejavu-sans-mono font-ttf-inconsolata libharfbuzz)

# Lists `name` in the index. The other arguments are the files that hold its licence.
function(loam_add_licence folder name description)
  file(APPEND "${folder}/index.txt" "${description}\n")
  if(ARGN)
    file(COPY ${ARGN} DESTINATION "${folder}/${name}")
  else()
    loam_warn_of_licence("${folder}" ${name})
  endif()
endfunction()

function(loam_warn_of_licence folder name)
  message(WARNING "Found no licence text for ${name}. Before you ship, put it beside ${folder}, "
    "where it stays, and run this again.")
endfunction()

# loam_write_licences(toolchain folder [PACKAGES name...] [LIBRARIES file...])
#
# Writes the folder anew, for Loam, its headers, those packages, and the packages of those shared
# libraries. Conda's records say which package a library is from, and where its licences lie.
function(loam_write_licences toolchain folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PACKAGES;LIBRARIES")
  file(REMOVE_RECURSE "${folder}")
  loam_add_licence("${folder}" loam "loam: MIT" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../LICENSE")

  string(JOIN "|" packages ${loam_header_packages} ${arg_PACKAGES})
  set(unknown ${arg_LIBRARIES})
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
    if(NOT owned AND NOT record_file MATCHES "/(${packages})-[0-9][^/]*$")
      continue()
    endif()
    list(REMOVE_ITEM unknown ${owned} "")

    foreach(key name version license extracted_package_dir)
      string(JSON ${key} GET "${record}" ${key})
    endforeach()
    file(GLOB texts "${extracted_package_dir}/info/licenses/*")
    # These leave their texts to other packages.
    if(name MATCHES "^libfreetype")
      loam_find_package_licences(texts "${toolchain}" "freetype-[0-9]*" *)
    elseif(name MATCHES "^lib(gcc|stdcxx)$")
      loam_find_gcc_licences(texts "${toolchain}")
    endif()
    loam_add_licence("${folder}" ${name} "${name} ${version}: ${license}" ${texts})
  endforeach()

  foreach(library IN LISTS unknown)
    loam_warn_of_licence("${folder}" ${library})
  endforeach()
endfunction()

# Sets `variable` to the licence files that match `files`, of the one package that matches `package`.
function(loam_find_package_licences variable toolchain package files)
  set(${variable} "")
  file(GLOB record_file "${toolchain}/conda-meta/${package}.json")
  if(record_file)
    file(READ "${record_file}" record)
    string(JSON package_folder GET "${record}" extracted_package_dir)
    file(GLOB ${variable} "${package_folder}/info/licenses/${files}")
  endif()
  return(PROPAGATE ${variable})
endfunction()

# GCC's packages have only their exception to the GPL. Its linker's has the GPL itself.
function(loam_find_gcc_licences variable toolchain)
  loam_find_package_licences(gpl "${toolchain}" "ld_impl_*" COPYING3)
  file(GLOB exception "${toolchain}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION")
  set(${variable} "")
  if(gpl AND exception)
    set(${variable} ${gpl} ${exception})
  endif()
  return(PROPAGATE ${variable})
endfunction()

# The licences of these two ask for it.
function(loam_add_desktop_credits folder)
  file(APPEND "${folder}/index.txt" "\nThis software is based in part on the work of the "
    "Independent JPEG Group, and on that of the FreeType Team.\n")
endfunction()
