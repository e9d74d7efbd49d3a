loam_add_test(collide
  SOURCES hash_test.cpp mover_test.cpp scene_test.cpp
  LINKS loam::collide loam::sand)
