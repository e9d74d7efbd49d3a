loam_add_module(collide
  SOURCES collisions.cpp hash_pairs.cpp hull.cpp spatial_hash.cpp
  USES sim)
