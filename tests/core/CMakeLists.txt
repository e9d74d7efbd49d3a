loam_add_test(core
  SOURCES cmath_test.cpp files_test.cpp jobs_test.cpp math_test.cpp noise_test.cpp pack_test.cpp
    projection_test.cpp reflect_names_test.cpp reflect_test.cpp xml_test.cpp
  NOT_ON_WINDOWS writing_test.cpp ../support/crashes.cpp
  LINKS loam::core)
