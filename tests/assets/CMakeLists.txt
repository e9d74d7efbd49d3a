loam_add_test(assets
  SOURCES assets_test.cpp
  LINKS loam::assets)
