loam_add_module(menus COLD
  SOURCES controls_table.cpp menus.cpp settings_page.cpp slot_facts.cpp slots_page.cpp
  USES app ui)
