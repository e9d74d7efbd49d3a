# cmake -DPROGRAM=file -DFOLDER=folder -DTOOLCHAIN=prefix -P Bundle.cmake
#
# Puts a program into FOLDER, with its libraries and their licences. What else is there stays. Beside
# it go FOLDER-linux.zip and the folder FOLDER-symbols.

cmake_minimum_required(VERSION 3.28)
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)

loam_ship_programs(PROGRAMS "${PROGRAM}" TOOLCHAIN "${TOOLCHAIN}" INTO "${FOLDER}"
  LIBRARIES "${FOLDER}/lib" LICENCES "${FOLDER}/licences" SYMBOLS "${FOLDER}-symbols")

cmake_path(GET FOLDER FILENAME name)
cmake_path(GET FOLDER PARENT_PATH parent)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${name}-linux.zip" --format=zip -- "${name}"
  WORKING_DIRECTORY "${parent}" COMMAND_ERROR_IS_FATAL ANY)

file(GLOB_RECURSE libraries "${FOLDER}/lib/*")
loam_run_binutil(objdump --private-headers "${FOLDER}/${name}" ${libraries})
string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${objdump_output}")
list(SORT versions COMPARE NATURAL)
list(POP_BACK versions needed)
string(REPLACE "GLIBC_" "" needed "${needed}")
if(needed VERSION_GREATER 2.28)
  message(NOTICE "This bundle needs glibc ${needed}. For 2.28, set LOAM_SYSROOT; see docs/shipping.md.")
endif()
message(STATUS "Wrote ${FOLDER}, and ${name}-linux.zip beside it.")
