loam_add_test(ui
  SOURCES
    desk.cpp dialog_test.cpp focus_test.cpp follow_state_test.cpp input_test.cpp layout_test.cpp
    list_test.cpp phone_test.cpp skin_test.cpp text_field_test.cpp
  LINKS loam::ui)
