loam_add_test(patches
  SOURCES assets_test.cpp live_test.cpp maps_test.cpp model_test.cpp persistent_test.cpp
    set_up_test.cpp version_1_test.cpp
  LINKS loam::collide loam::scene2d loam::sand loam::tiles)
