# An installation names no path of the machine that made it, so it can be moved.

include(CMakePackageConfigHelpers)

get_property(modules GLOBAL PROPERTY LOAM_MODULES)
list(TRANSFORM modules PREPEND loam_)
set(tools loam loam-editor loam-prepare)
add_custom_target(loam_installables)
add_dependencies(loam_installables ${modules} ${tools})

install(TARGETS ${modules} loam_runtime loam-prepare EXPORT loam
  ARCHIVE DESTINATION lib RUNTIME DESTINATION bin INCLUDES DESTINATION include)
install(TARGETS loam loam-editor DESTINATION bin)
install(DIRECTORY include/loam DESTINATION include)

# The sources are for the browser, where Loam is compiled with the game.
install(DIRECTORY cmake docs env src template web DESTINATION share/loam USE_SOURCE_PERMISSIONS)
install(FILES CHANGELOG.md CMakeLists.txt LICENSE README.md DESTINATION share/loam)

# A later version does all that an earlier one did.
write_basic_package_version_file(loam-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT loam NAMESPACE loam:: FILE loam-targets.cmake DESTINATION lib/cmake/loam)
install(FILES cmake/loam-config.cmake ${PROJECT_BINARY_DIR}/loam-config-version.cmake
  DESTINATION lib/cmake/loam)

# The tools bring their libraries, so that they run outside the toolchain's environment. They are
# built with that path, since CMake cannot read one that it has padded with empty entries.
set_target_properties(${tools} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/loam"
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
install(CODE "
  set(tools ${tools})
  set(built \"$<TARGET_FILE:loam>\" \"$<TARGET_FILE:loam-editor>\")
  set(toolchain \"${LOAM_glm_INCLUDE_DIR}/..\")
  include(\"${PROJECT_SOURCE_DIR}/cmake/Libraries.cmake\")")
install(CODE [[
  set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
  loam_copy_libraries(PROGRAMS ${built} TOOLCHAIN "${toolchain}"
    INTO "${prefix}/lib/loam" LICENCES "${prefix}/share/loam/licences")
  foreach(tool IN LISTS tools)
    # This drops the toolchain's folder.
    file(RPATH_SET FILE "${prefix}/bin/${tool}" NEW_RPATH "$ORIGIN/../lib/loam")
  endforeach()]])
