# cmake -DTOOLCHAIN=prefix -DEMSCRIPTEN=folder -DFOLDER=folder -P WebLicences.cmake
#
# Fills FOLDER with the licences of all that a game for the browser is compiled from.

cmake_minimum_required(VERSION 3.28)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

loam_write_licences("${TOOLCHAIN}" "${FOLDER}")
loam_add_licence("${FOLDER}" emscripten "emscripten: MIT OR NCSA" "${EMSCRIPTEN}/LICENSE")
loam_add_licence("${FOLDER}" musl "musl: MIT" "${EMSCRIPTEN}/system/lib/libc/musl/COPYRIGHT")
loam_add_licence("${FOLDER}" libcxx "libcxx: Apache-2.0 WITH LLVM-exception"
  "${EMSCRIPTEN}/system/lib/libcxx/LICENSE.TXT")
