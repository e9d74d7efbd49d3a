# The generator of the pictures and sounds in template/assets, which a new game need not carry.
if(LOAM_BUILD_GAMES)
  add_executable(template-art main.cpp)
  target_link_libraries(template-art PRIVATE loam::workshop)
  loam_enable_warnings(template-art)
endif()
