loam_add_module(physics
  SOURCES
    body_contacts.cpp
    body_obstacles.cpp
    body_queries.cpp
    body_reader.cpp
    body_table.cpp
    broad_phase.cpp
    candidates.cpp
    characters.cpp
    coloring.cpp
    complaints.cpp
    continuous.cpp
    convex.cpp
    crew.cpp
    decompose.cpp
    fixture_search.cpp
    force_fields.cpp
    grid_outline.cpp
    islands.cpp
    joint_recipes.cpp
    joint_table.cpp
    kernels.cpp
    manifold.cpp
    narrow_phase.cpp
    overlay.cpp
    physics.cpp
    physics_cache.cpp
    release_children.cpp
    ropes.cpp
    sleep_signature.cpp
    solver.cpp
    solver_joints.cpp
    time_of_impact.cpp
    write_back.cpp
  EXTENDS collide
  PRIVATE hwy::hwy)

# Unoptimised, each of Highway's operations is several calls, and a step takes a hundred times as long.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(coloring.cpp kernels.cpp narrow_phase.cpp solver.cpp PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CONFIG:Release>>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()
