# cmake -DFOLDER=folder -P WebZip.cmake
#
# Writes FOLDER-web.zip with index.html at its top, where itch.io looks for it.

file(GLOB entries RELATIVE ${FOLDER} ${FOLDER}/*)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${FOLDER}-web.zip --format=zip -- ${entries}
  WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
