# The readers of Tiled and LDtk, as a part of the tiles module.
target_sources(loam_tiles PRIVATE
  import/document.cpp
  import/ldtk_project.cpp
  import/ldtk_tiles.cpp
  import/map_builder.cpp
  import/map_file.cpp
  import/solid_marks.cpp
  import/tiled_cells.cpp
  import/tiled_map.cpp
  import/tiled_objects.cpp
  import/tiled_patches.cpp
  import/tiled_sheets.cpp
  import/tiled_world.cpp
  import/tiled_xml.cpp)

if(NOT EMSCRIPTEN)
  target_link_libraries(loam_tiles PRIVATE zstd::libzstd)
endif()
