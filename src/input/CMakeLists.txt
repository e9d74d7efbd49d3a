loam_add_module(input COLD
  SOURCES
    bindings.cpp
    bindings_file.cpp
    change_queue.cpp
    control_names.cpp
    devices.cpp
    input_mapper.cpp
    prompts.cpp
  USES sim platform
  PRECOMPILE <loam/input/bindings.hpp>)
