# cmake -DPROGRAM=file -DFOLDER=folder -DTOOLCHAIN=prefix -P Bundle.cmake
#
# Puts a program into FOLDER, with its libraries and their licences. What else is there stays.

cmake_minimum_required(VERSION 3.28)
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

cmake_path(GET PROGRAM FILENAME name)
file(MAKE_DIRECTORY "${FOLDER}")
file(COPY_FILE "${PROGRAM}" "${FOLDER}/${name}")
file(RPATH_SET FILE "${FOLDER}/${name}" NEW_RPATH "$ORIGIN/lib")
loam_copy_libraries(PROGRAMS "${PROGRAM}" TOOLCHAIN "${TOOLCHAIN}"
  INTO "${FOLDER}/lib" LICENCES "${FOLDER}/licences")
