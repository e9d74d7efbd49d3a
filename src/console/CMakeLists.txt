# It ships with the developer tools.
if(CMAKE_CROSSCOMPILING AND NOT LOAM_DEVTOOLS)
  loam_add_module(console SOURCES absent.cpp USES app ui)
  return()
endif()

find_file(LOAM_CONSOLE_FONT Inconsolata-Regular.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATH_SUFFIXES fonts share/fonts/truetype/inconsolata DOC "The console's monospaced font")
loam_embed(monospaced_font_file ${LOAM_CONSOLE_FONT})

loam_add_module(console COLD
  SOURCES
    ${CMAKE_CURRENT_BINARY_DIR}/monospaced_font_file.cpp
    command_history.cpp
    console.cpp
    console_panel.cpp
    console_skin.cpp
    log_view.cpp
    monospaced_font.cpp
    pager.cpp
    scrollback.cpp
  USES app ui
  PRECOMPILE <loam/app/app.hpp> <loam/ui/ui.hpp>)
