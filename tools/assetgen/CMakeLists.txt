# What the samples' generators of art and sound share. It is not built for the browser.
add_library(loam_workshop STATIC
  workshop/canvas.cpp workshop/generator.cpp workshop/glides.cpp workshop/synth.cpp)
add_library(loam::workshop ALIAS loam_workshop)
target_include_directories(loam_workshop PUBLIC .)
target_link_libraries(loam_workshop PUBLIC loam::media)
loam_enable_warnings(loam_workshop)
