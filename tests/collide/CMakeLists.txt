loam_add_test(collide
  SOURCES hash_test.cpp
  LINKS loam::collide)
