find_package(PNG REQUIRED)

loam_add_module(media
  SOURCES
    image.cpp
    png.cpp
  USES core
  PRIVATE PNG::PNG)
