find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)

loam_add_test(media
  SOURCES
    image_file_test.cpp
    image_test.cpp
    sheet_test.cpp
    sound_test.cpp
    text_layout_test.cpp
    variable_font_test.cpp
  LINKS loam::media JPEG::JPEG ZLIB::ZLIB)

loam_test_runs_tool(media loam LOAM_TOOL image_file_test.cpp)

# The browser's PNG code meets the same tests. Its definitions keep libpng's out of the link.
loam_add_test(web_png SOURCES image_test.cpp ${PROJECT_SOURCE_DIR}/src/media/web/png.cpp
  LINKS loam::media ZLIB::ZLIB)

# So does its Ogg code, which is also compared with libvorbis.
file(GLOB web_ogg CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/media/web/vorbis/*.cpp)
loam_add_test(web_ogg
  SOURCES sound_test.cpp web_ogg_test.cpp ${web_ogg}
    ${PROJECT_SOURCE_DIR}/src/media/web/ogg.cpp ${PROJECT_SOURCE_DIR}/src/media/web/ogg_packets.cpp
  LINKS loam::media PkgConfig::vorbis)

set_source_files_properties(variable_font_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LOAM_TEST_FONTS="${CMAKE_CURRENT_SOURCE_DIR}/fonts")

# A font with few alphabets, for the fallback tests, which skip themselves without it.
find_file(LOAM_LATIN_FONT Inconsolata-Regular.ttf PATH_SUFFIXES fonts)
set_source_files_properties(text_layout_test.cpp PROPERTIES
  COMPILE_DEFINITIONS LOAM_LATIN_FONT="${LOAM_LATIN_FONT}")
