# What a build with Emscripten needs: its flags, and the step that makes a game a static folder.

option(LOAM_WEB_THREADS "Use shared memory, which a page gets only with COOP and COEP headers" OFF)
set(LOAM_WEB_FOLDER ${CMAKE_BINARY_DIR}/web CACHE PATH "Where each game's folder goes")

find_program(LOAM_TOOL NAMES loam-prepare loam REQUIRED NO_CMAKE_FIND_ROOT_PATH
  DOC "loam-prepare or loam, built for this machine")

# Everything that is linked together must agree on these, so core passes them on.
add_library(loam_web_flags INTERFACE)
set(shared -msimd128 -fwasm-exceptions -Wno-version-check $<$<BOOL:${LOAM_WEB_THREADS}>:-pthread>)
target_compile_options(loam_web_flags INTERFACE ${shared})

cmake_path(SET bridge NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../web/bridge.js)
set_target_properties(loam_web_flags PROPERTIES INTERFACE_LINK_DEPENDS ${bridge})
target_link_options(loam_web_flags INTERFACE ${shared}
  --js-library=${bridge} --emit-symbol-map
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sFORCE_FILESYSTEM
  -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
if(LOAM_WEB_THREADS)
  # A worker cannot start while the main thread waits for it, so all of them start with the page.
  target_link_options(loam_web_flags INTERFACE -sENVIRONMENT=web,worker
    -sPTHREAD_POOL_SIZE=Module.workers -sDEFAULT_PTHREAD_STACK_SIZE=1MB -Wno-pthreads-mem-growth)
else()
  target_link_options(loam_web_flags INTERFACE -sENVIRONMENT=web)
endif()

# They are the same for every game, and take a moment to gather.
set(licences ${CMAKE_BINARY_DIR}/loam_licences)
add_custom_command(OUTPUT ${licences}/index.txt
  COMMAND ${CMAKE_COMMAND} -DTOOLCHAIN=${LOAM_glm_INCLUDE_DIR}/.. -DEMSCRIPTEN=${EMSCRIPTEN_ROOT_PATH}
    -DFOLDER=${licences} -P ${CMAKE_CURRENT_LIST_DIR}/WebLicences.cmake
  DEPENDS ${CMAKE_CURRENT_LIST_DIR}/Licences.cmake ${CMAKE_CURRENT_LIST_DIR}/WebLicences.cmake
  VERBATIM)
add_custom_target(loam_web_licences DEPENDS ${licences}/index.txt)

# Declares the target <name>_web, which fills the game's folder, and <name>_web_zip, which also
# zips it. `assets` may be empty, and the other arguments are its data folders.
function(loam_export_to_web name title assets)
  set(folder ${LOAM_WEB_FOLDER}/${name})
  set(staging ${CMAKE_CURRENT_BINARY_DIR}/${name}_program)
  set_target_properties(${name} PROPERTIES
    OUTPUT_NAME game SUFFIX .js RUNTIME_OUTPUT_DIRECTORY $<1:${staging}>
    CXX_LINKER_LAUNCHER "bash;${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web_link.sh")
  if(NOT assets)
    set(assets ${staging}/no_assets)
    file(MAKE_DIRECTORY ${assets})
  endif()
  # Through a file, which any text passes unharmed.
  file(WRITE ${staging}/title.txt "${title}")

  add_custom_target(${name}_web ALL
    COMMAND ${LOAM_TOOL} pack ${assets} ${staging}/game.pack ${ARGN}
    COMMAND ${CMAKE_COMMAND} -DSTAGING=${staging} -DFOLDER=${folder} -DTHREADS=${LOAM_WEB_THREADS}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WebPage.cmake
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_BINARY_DIR}/loam_licences ${folder}/licences
    COMMENT "Writing ${folder}"
    VERBATIM)
  add_dependencies(${name}_web ${name} loam_web_licences)

  add_custom_target(${name}_web_zip
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WebZip.cmake
    COMMENT "Writing ${folder}-web.zip"
    VERBATIM)
  add_dependencies(${name}_web_zip ${name}_web)
endfunction()
