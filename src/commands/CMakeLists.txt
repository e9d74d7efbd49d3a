loam_add_module(commands COLD
  HEADERS loam/app/command_registry.hpp
  SOURCES command_arguments.cpp command_registry.cpp command_syntax.cpp
  USES sim)
