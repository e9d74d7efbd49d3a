loam_add_module(assets
  SOURCES assets.cpp
  USES media)
