# cmake -DSTAGING=folder -DFOLDER=folder -DTHREADS=bool -P WebPage.cmake
#
# Puts a linked program and its page beside the pack in FOLDER.

set(web ${CMAKE_CURRENT_LIST_DIR}/../web)
file(REMOVE_RECURSE ${FOLDER}/page)
file(COPY ${web}/page DESTINATION ${FOLDER})
foreach(file game.js game.wasm)
  file(COPY_FILE ${STAGING}/${file} ${FOLDER}/${file})
endforeach()

file(READ ${STAGING}/title.txt TITLE)
string(REPLACE "&" "&amp;" TITLE "${TITLE}")
string(REPLACE "<" "&lt;" TITLE "${TITLE}")
string(REPLACE ">" "&gt;" TITLE "${TITLE}")

# For the progress bar. A server that compresses does not tell the page these sizes.
file(SIZE ${FOLDER}/game.wasm WASM_BYTES)
file(SIZE ${FOLDER}/game.pack PACK_BYTES)
if(THREADS)
  set(THREADS true)
endif()
configure_file(${web}/index.html.in ${FOLDER}/index.html @ONLY)
