loam_add_module(atlas
  SOURCES
    build.cpp
    free_space.cpp
    groups.cpp
    pack.cpp
  USES media)
