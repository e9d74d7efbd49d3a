loam_add_module(media
  SOURCES
    atlas.cpp
    atlas_pages.cpp
    bmp.cpp
    image.cpp
    image_file.cpp
    paragraph.cpp
    png_chunks.cpp
    sheet.cpp
    sound.cpp
    text_layout.cpp
    wav.cpp
  USES core)

if(EMSCRIPTEN)
  target_sources(loam_media PRIVATE
    web/font.cpp web/jpeg.cpp web/ogg.cpp web/ogg_encode.cpp web/ogg_packets.cpp web/png.cpp
    web/unicode.cpp web/vorbis/codebook.cpp web/vorbis/decoder.cpp web/vorbis/floor.cpp
    web/vorbis/mdct.cpp web/vorbis/residue.cpp)
  return()
endif()

find_file(LOAM_DEFAULT_FONT DejaVuSans.ttf REQUIRED
  PATH_SUFFIXES fonts share/fonts/truetype/dejavu DOC "The font that is built into every game")
loam_embed(built_in_font ${LOAM_DEFAULT_FONT})

target_sources(loam_media PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR}/built_in_font.cpp font.cpp jpeg.cpp ogg_decode.cpp ogg_encode.cpp png.cpp
  unicode.cpp)
target_link_libraries(loam_media PRIVATE
  PNG::PNG JPEG::JPEG Freetype::Freetype harfbuzz::harfbuzz PkgConfig::vorbis)

# Object files of their own, which tests replace with the browser's.
set_source_files_properties(ogg_decode.cpp png.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
