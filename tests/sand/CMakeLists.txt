loam_add_test(sand
  SOURCES chemistry_test.cpp far_reach_test.cpp materials_test.cpp model.cpp model_test.cpp motion_test.cpp state_test.cpp
  LINKS loam::sand hwy::hwy)
