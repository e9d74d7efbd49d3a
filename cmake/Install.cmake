# An installation names no path of the machine that made it, so it can be moved.

include(CMakePackageConfigHelpers)

get_property(modules GLOBAL PROPERTY LOAM_MODULES)
list(TRANSFORM modules PREPEND loam_)
set(tools loam loam-editor loam-prepare loam-watch)
add_custom_target(loam_installables ALL)
add_dependencies(loam_installables ${modules})
foreach(tool IN LISTS tools)
  loam_add_shipped_program(${tool})
  add_dependencies(loam_installables ${tool}_shipped)
endforeach()

install(TARGETS ${modules} loam_runtime loam-prepare EXPORT loam
  ARCHIVE DESTINATION lib RUNTIME DESTINATION bin INCLUDES DESTINATION include)
install(DIRECTORY include/loam DESTINATION include)

# The sources are for other targets, where Loam is compiled with the game, and for bundles.
install(DIRECTORY cmake docs env src template web DESTINATION share/loam USE_SOURCE_PERMISSIONS)
install(FILES CHANGELOG.md CMakeLists.txt LICENSE README.md DESTINATION share/loam)

# A later version does all that an earlier one did.
write_basic_package_version_file(loam-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT loam NAMESPACE loam:: FILE loam-targets.cmake DESTINATION lib/cmake/loam)
install(FILES cmake/loam-config.cmake ${PROJECT_BINARY_DIR}/loam-config-version.cmake
  DESTINATION lib/cmake/loam)

# The tools ship as a game does, so that they run without the toolchain. That replaces the exported
# loam-prepare, whose search path CMake is kept from editing.
set_target_properties(loam-prepare PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
list(TRANSFORM tools REPLACE ".+" "\"$<TARGET_FILE:\\0_shipped>\"")
if(TARGET loam-play_shipped)
  set(player ${CMAKE_BINARY_DIR}/loam_shipped/loam-play)
  add_dependencies(loam_installables loam-play_shipped)
  list(APPEND tools "\"${player}\"")
  install(FILES ${player}.pack DESTINATION bin)
  # It lists the keys that the player knows.
  install(FILES games/descent/README.md DESTINATION share/loam/games/descent)
endif()
list(JOIN tools " " tools)
install(CODE "
  set(tools ${tools})
  set(toolchain \"${LOAM_glm_INCLUDE_DIR}/..\")
  include(\"${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake\")")
install(CODE [[
  set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
  loam_ship_programs(PROGRAMS ${tools} TOOLCHAIN "${toolchain}" INTO "${prefix}/bin"
    LIBRARIES "${prefix}/lib/loam" LICENCES "${prefix}/share/loam/licences")]])
