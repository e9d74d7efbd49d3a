loam_add_test(collide
  SOURCES crossing_test.cpp hash_test.cpp mover_test.cpp one_way_test.cpp scene_test.cpp
  LINKS loam::collide loam::sand)
