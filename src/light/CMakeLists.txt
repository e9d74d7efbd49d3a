loam_add_module(light
  SOURCES lamps.cpp light_painter.cpp light_plan.cpp light_renderer.cpp walls.cpp
  EXTENDS render
  PRIVATE loam_headers::gles)
