loam_add_module(assets COLD
  SOURCES asset_file.cpp asset_search.cpp asset_store.cpp asset_lifecycle.cpp assets.cpp background_loader.cpp program_folders.cpp
  USES ecs media
  PRIVATE Threads::Threads
  PRECOMPILE <loam/assets/assets.hpp>)
