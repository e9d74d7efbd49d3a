loam_add_test(gfx
  SOURCES
    atlas_test.cpp
    camera_test.cpp
    extensions_test.cpp
    frame_test.cpp
    light_test.cpp
    mesh_test.cpp
    particles_test.cpp
    pixels_test.cpp
    studio.cpp
    targets_test.cpp
    text_test.cpp
  LINKS loam::gfx)

# Told to offer only ES 2.0, Mesa makes the window fall back to desktop OpenGL.
add_test(NAME gfx.DesktopOpenGl COMMAND test_gfx --gtest_filter=Atlases.*:Lights.*:Meshes.*:Pixels.*:Targets.*:Shaders.*)
set_tests_properties(gfx.DesktopOpenGl PROPERTIES ENVIRONMENT MESA_GLES_VERSION_OVERRIDE=2.0)
