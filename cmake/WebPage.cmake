# cmake -DSTAGING=folder -DFOLDER=folder -DTHREADS=bool -P WebPage.cmake
#
# Puts a linked program, its pack and its page into FOLDER, and its symbols beside that.

set(web ${CMAKE_CURRENT_LIST_DIR}/../web)

# Copies the files to a folder that is named `part` and a hash of them, and sets `variable` to that
# name. A browser then never takes a file that it has cached for one of a later export.
function(place_by_content variable part)
  set(hashes "")
  foreach(file IN LISTS ARGN)
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
  endforeach()
  string(SHA256 hash ${hashes})
  string(SUBSTRING ${hash} 0 12 hash)
  string(REPEAT "[0-9a-f]" 12 any_hash)
  file(GLOB earlier ${FOLDER}/${part}-${any_hash})
  file(REMOVE_RECURSE ${earlier} ${FOLDER}/${part}-${hash})
  file(COPY ${ARGN} DESTINATION ${FOLDER}/${part}-${hash} NO_SOURCE_PERMISSIONS)
  set(${variable} ${part}-${hash} PARENT_SCOPE)
endfunction()

# An export of Loam 0.1 in the same folder would be uploaded with this one.
if(EXISTS ${FOLDER}/game.wasm)
  file(REMOVE_RECURSE ${FOLDER}/page ${FOLDER}/game.js ${FOLDER}/game.wasm ${FOLDER}/game.pack)
endif()

file(GLOB scripts ${web}/page/*)
place_by_content(PAGE page ${scripts})
place_by_content(PROGRAM program ${STAGING}/game.js ${STAGING}/game.wasm)
place_by_content(ASSETS assets ${STAGING}/game.pack)
string(MD5 EXPORT "${PAGE} ${PROGRAM} ${ASSETS}")
file(COPY_FILE ${STAGING}/game.js.symbols ${FOLDER}.symbols)

file(READ ${STAGING}/title.txt TITLE)
string(REPLACE "&" "&amp;" TITLE "${TITLE}")
string(REPLACE "<" "&lt;" TITLE "${TITLE}")
string(REPLACE ">" "&gt;" TITLE "${TITLE}")

# For the progress bar. A server that compresses does not tell the page these sizes.
file(SIZE ${STAGING}/game.wasm WASM_BYTES)
file(SIZE ${STAGING}/game.pack PACK_BYTES)
if(THREADS)
  set(THREADS true)
endif()
configure_file(${web}/index.html.in ${FOLDER}/index.html @ONLY)
