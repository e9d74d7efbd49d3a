find_package(ZLIB REQUIRED)

loam_add_test(media
  SOURCES
    image_test.cpp
  LINKS loam::media ZLIB::ZLIB)
