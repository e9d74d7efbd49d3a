if(NOT TARGET swarm)
  return()
endif()

loam_add_test(swarm SOURCES swarm_test.cpp LINKS loam::media)
add_dependencies(test_swarm swarm)
target_compile_definitions(test_swarm PRIVATE SWARM="$<TARGET_FILE:swarm>")
