loam_add_test(devtools
  SOURCES
    backend_test.cpp
    camp.cpp
    desk.cpp
    gizmo_test.cpp
    inspector_test.cpp
    json_editor_test.cpp
    loop_test.cpp
    overlay_test.cpp
    profiler_test.cpp
    reload_test.cpp
    saving_test.cpp
    undo_test.cpp
  LINKS loam::devtools)
