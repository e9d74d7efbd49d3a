if(NOT TARGET physics)
  return()
endif()

loam_add_test(playground SOURCES playground_test.cpp LINKS physics_playground)
