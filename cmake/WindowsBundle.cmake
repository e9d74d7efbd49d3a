# cmake -DPROGRAM=file -DFOLDER=folder -DTOOLCHAIN=prefix -DMINGW=prefix -DLIBRARIES=prefix
#       -P WindowsBundle.cmake
#
# Puts a program for Windows into FOLDER, stripped, with the licences of all that is linked into it.
# What else is there stays. Beside it go FOLDER.zip and the folder FOLDER-symbols.

cmake_minimum_required(VERSION 3.28)
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

cmake_path(GET PROGRAM FILENAME program)
file(MAKE_DIRECTORY "${FOLDER}" "${FOLDER}-symbols")
file(COPY_FILE "${PROGRAM}" "${FOLDER}-symbols/${program}")
execute_process(COMMAND "${MINGW}/bin/llvm-strip" "${PROGRAM}" -o "${FOLDER}/${program}"
  COMMAND_ERROR_IS_FATAL ANY)

set(licences "${FOLDER}/licences")
file(REMOVE_RECURSE "${licences}")
file(COPY "${LIBRARIES}/licences" DESTINATION "${FOLDER}")
file(READ "${licences}/index.txt" index)
loam_copy_licences("${TOOLCHAIN}" "${licences}")

function(add_licence name licence)
  if(NOT ARGN)
    message(WARNING "Found no licence text for ${name}. Put it into ${FOLDER} before you ship.")
  endif()
  file(COPY ${ARGN} DESTINATION "${licences}/${name}")
  set(index "${index}${name}: ${licence}\n" PARENT_SCOPE)
endfunction()

file(COPY "${CMAKE_CURRENT_LIST_DIR}/../LICENSE" DESTINATION "${licences}/loam")
add_licence(gcc-libs "GPL-3.0-only WITH GCC-exception-3.1"
  "${MINGW}/share/licenses/gcc-libs/RUNTIME.LIBRARY.EXCEPTION")
file(GLOB record "${MINGW}/conda-meta/mingw-w64-*-headers-*.json")
file(READ "${record}" record)
string(JSON package GET "${record}" extracted_package_dir)
file(GLOB texts "${package}/info/licenses/COPYING*")
add_licence(mingw-w64 ZPL-2.1 ${texts})
# The licences of these two ask for a credit.
file(APPEND "${licences}/index.txt" "${index}
This software is based in part on the work of the Independent JPEG Group, and on that of the FreeType Team.
")

cmake_path(GET FOLDER FILENAME name)
cmake_path(GET FOLDER PARENT_PATH parent)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${name}.zip" --format=zip -- "${name}"
  WORKING_DIRECTORY "${parent}" COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${FOLDER} and ${name}.zip beside it, for Windows 10 and later.")
