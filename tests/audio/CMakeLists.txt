loam_add_test(audio
  SOURCES mixer_test.cpp scene_test.cpp
  LINKS loam::audio loam::platform)
