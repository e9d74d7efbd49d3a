# A sanitizer reserves terabytes of address space, so it cannot run under a cap.
if(NOT TARGET atoms OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

loam_add_test(memory_cap SOURCES memory_cap_test.cpp LINKS loam::media)
add_dependencies(test_memory_cap atoms loam)
target_compile_definitions(test_memory_cap PRIVATE
  ATOMS_PROGRAM="$<TARGET_FILE:atoms>"
  LOAM_TOOL="$<TARGET_FILE:loam>")
