# cmake -DPROGRAM=file -DFOLDER=folder -DTOOLCHAIN=prefix -DMINGW=prefix -DLIBRARIES=prefix
#       -P WindowsBundle.cmake
#
# Puts a program for Windows into FOLDER, stripped, with the licences of all that is linked into it.
# What else is there stays. Beside it go FOLDER.zip and the folder FOLDER-symbols.

cmake_minimum_required(VERSION 3.28)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

cmake_path(GET PROGRAM FILENAME program)
file(MAKE_DIRECTORY "${FOLDER}" "${FOLDER}-symbols")
file(COPY_FILE "${PROGRAM}" "${FOLDER}-symbols/${program}")
execute_process(COMMAND "${MINGW}/bin/llvm-strip" "${PROGRAM}" -o "${FOLDER}/${program}"
  COMMAND_ERROR_IS_FATAL ANY)

set(licences "${FOLDER}/licences")
loam_write_licences("${TOOLCHAIN}" "${licences}" PACKAGES ${loam_desktop_packages})
file(COPY "${LIBRARIES}/licences" DESTINATION "${FOLDER}" PATTERN index.txt EXCLUDE)
file(READ "${LIBRARIES}/licences/index.txt" index)
file(APPEND "${licences}/index.txt" "${index}")
loam_find_gcc_licences(texts "${MINGW}")
loam_add_licence("${licences}" gcc-libs "gcc-libs: GPL-3.0-only WITH GCC-exception-3.1" ${texts})
loam_find_package_licences(texts "${MINGW}" "mingw-w64-*-headers-*" "COPYING*")
loam_add_licence("${licences}" mingw-w64 "mingw-w64: ZPL-2.1" ${texts})
loam_add_desktop_credits("${licences}")

cmake_path(GET FOLDER FILENAME name)
cmake_path(GET FOLDER PARENT_PATH parent)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${name}.zip" --format=zip -- "${name}"
  WORKING_DIRECTORY "${parent}" COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote ${FOLDER} and ${name}.zip beside it, for Windows 10 and later.")
