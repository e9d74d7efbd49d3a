loam_add_module(atlas
  SOURCES
    build.cpp
    free_space.cpp
    groups.cpp
    packing.cpp
    pages.cpp
  USES media)
