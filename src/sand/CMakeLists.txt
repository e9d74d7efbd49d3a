loam_embed(built_in_materials ${CMAKE_CURRENT_SOURCE_DIR}/built_in.materials)

loam_add_module(sand
  SOURCES
    ${CMAKE_CURRENT_BINARY_DIR}/built_in_materials.cpp
    activity.cpp
    band_plan.cpp
    blast.cpp
    body_cells.cpp
    body_motion.cpp
    chemistry.cpp
    flight.cpp
    grounding.cpp
    kernels.cpp
    level_files.cpp
    level_png.cpp
    material_set.cpp
    materials.cpp
    materials_file.cpp
    off_grid.cpp
    pattern.cpp
    sand.cpp
    sand_focus.cpp
    sand_level.cpp
    sand_painting.cpp
    sand_shape.cpp
    sand_solids.cpp
    sand_tools.cpp
    sand_world.cpp
    stepper.cpp
    vessels.cpp
    walker.cpp
    waves.cpp
  USES scene2d
  PRIVATE hwy::hwy)

# Highway includes kernels.cpp again by its name.
target_include_directories(loam_sand PRIVATE .)

# Unoptimised, each of Highway's operations is several calls, and a step takes a hundred times as long.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set_source_files_properties(activity.cpp band_plan.cpp kernels.cpp sand.cpp stepper.cpp PROPERTIES
    COMPILE_OPTIONS $<$<NOT:$<CONFIG:Release>>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()
