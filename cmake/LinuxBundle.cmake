# What ships for Linux is linked a second time, from the objects of the ordinary build, into the folder
# loam_shipped/. So it computes what was tested, and takes seconds. Bundle.cmake gathers its files.

set(LOAM_SYSROOT "" CACHE PATH "The oldest C library that bundles and installed tools run on")
set(LOAM_BUNDLE_FOLDER ${CMAKE_BINARY_DIR}/bundle CACHE PATH "Where each game's bundle goes")

function(loam_link_with_sysroot target)
  # Before glibc 2.34, threads and dlopen had libraries of their own.
  target_link_options(${target} PRIVATE $<$<BOOL:${LOAM_SYSROOT}>:--sysroot=${LOAM_SYSROOT}>
    LINKER:--push-state,--no-as-needed,-lpthread,-ldl,--pop-state)
endfunction()

# Declares what all shipped programs share.
function(loam_add_shipping_parts)
  set(sources ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/bundle)
  set(libraries ${CMAKE_BINARY_DIR}/loam_shipped/lib)
  set(CMAKE_UNITY_BUILD OFF) # Or clang-tidy would take these sources for headers from elsewhere.

  add_library(loam_old_glibc OBJECT EXCLUDE_FROM_ALL ${sources}/old_glibc.cpp)

  add_library(loam_newer_runtime SHARED EXCLUDE_FROM_ALL ${sources}/newer_runtime.cpp)
  set_target_properties(loam_newer_runtime PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY $<1:${libraries}> BUILD_RPATH $ORIGIN CXX_STANDARD 20)
  target_link_options(loam_newer_runtime PRIVATE LINKER:--enable-new-dtags)
  loam_link_with_sysroot(loam_newer_runtime)

  add_executable(loam_trim_imgui EXCLUDE_FROM_ALL ${sources}/trim_imgui.cpp)
  set_target_properties(loam_trim_imgui PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/loam_shipped> CXX_STANDARD 20)
  add_custom_command(OUTPUT ${libraries}/libimgui.so
    COMMAND loam_trim_imgui ${LOAM_IMGUI_LIBRARY} ${libraries}/libimgui.so
    DEPENDS loam_trim_imgui ${LOAM_IMGUI_LIBRARY}
    VERBATIM)
  add_custom_target(loam_shipped_libraries DEPENDS ${libraries}/libimgui.so)
  add_dependencies(loam_shipped_libraries loam_newer_runtime)

  # The linker takes these objects first, and then has no need of the real modules.
  cmake_path(SET modules NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src)
  add_library(loam_no_devtools OBJECT EXCLUDE_FROM_ALL
    ${modules}/console/absent.cpp ${modules}/devtools/absent.cpp)
  target_link_libraries(loam_no_devtools PRIVATE loam::app)
endfunction()

# Declares the program <name>_shipped, which is the program `name` as it ships.
function(loam_add_shipped_program name)
  if(NOT TARGET loam_shipped_libraries)
    loam_add_shipping_parts()
  endif()
  set(shipped ${name}_shipped)
  add_executable(${shipped} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${name}>)
  add_dependencies(${shipped} ${name} loam_shipped_libraries)
  # The second path leaves room for those that its copy gets.
  set_target_properties(${shipped} PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE CXX
    RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_BINARY_DIR}/loam_shipped>
    BUILD_RPATH "$ORIGIN/lib;$ORIGIN/../lib/loam/fallback/none")
  target_link_libraries(${shipped} PRIVATE loam_old_glibc)
  loam_link_with_sysroot(${shipped})
  # An RPATH, unlike a RUNPATH, also serves the libraries, and comes before LD_LIBRARY_PATH.
  target_link_options(${shipped} PRIVATE
    LINKER:--no-as-needed,$<TARGET_FILE:loam_newer_runtime>,--as-needed
    LINKER:--disable-new-dtags,--gc-sections,--build-id)
  # At the very end, when the program has all of its libraries.
  cmake_language(EVAL CODE
    "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL loam_link_alike ${shipped} ${name})")
endfunction()

function(loam_link_alike target model)
  foreach(property BUILD_RPATH LINK_DIRECTORIES LINK_FLAGS LINK_LIBRARIES LINK_OPTIONS)
    get_property(values TARGET ${model} PROPERTY ${property})
    set_property(TARGET ${target} APPEND PROPERTY ${property} ${values})
  endforeach()
endfunction()

# Declares the target <name>_bundle. `assets` may be empty, and the other arguments are its data folders.
function(loam_add_linux_bundle name assets)
  set(folder ${LOAM_BUNDLE_FOLDER}/${name})
  if(NOT assets)
    set(assets ${CMAKE_CURRENT_BINARY_DIR}/${name}_no_assets)
    file(MAKE_DIRECTORY ${assets})
  endif()
  loam_add_shipped_program(${name})
  if(NOT LOAM_DEVTOOLS)
    target_link_libraries(${name}_shipped PRIVATE loam_no_devtools)
  endif()
  # These come ahead of the game's libraries. With app there, the linker does not take the developer
  # tools for a template that they hold too. With media there, it takes HarfBuzz from its archive: the
  # shared library would bring GLib, which is a megabyte and would shadow the system's.
  target_link_libraries(${name}_shipped PRIVATE
    "$<LINK_LIBRARY:WHOLE_ARCHIVE,$<TARGET_FILE:loam::app>,$<TARGET_FILE:loam::media>>")
  find_library(LOAM_HARFBUZZ_ARCHIVE libharfbuzz.a)
  if(LOAM_HARFBUZZ_ARCHIVE)
    target_link_libraries(${name}_shipped PRIVATE ${LOAM_HARFBUZZ_ARCHIVE} graphite2)
  endif()

  add_custom_target(${name}_bundle
    COMMAND loam::prepare pack ${assets} ${folder}/${name}.pack ${ARGN}
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}_shipped> -DFOLDER=${folder}
      -DTOOLCHAIN=${LOAM_glm_INCLUDE_DIR}/.. -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Bundle.cmake
    COMMENT "Writing ${folder}"
    VERBATIM)
endfunction()
