loam_add_module(menus COLD
  SOURCES controls_table.cpp menus.cpp settings_page.cpp
  USES app ui)
