loam_add_test(editor
  SOURCES
    documents_test.cpp
    interface_test.cpp
    painting_test.cpp
    playing_test.cpp
    program_test.cpp
    text_test.cpp
    workspace_test.cpp
  LINKS loam_editor_ui)
add_dependencies(test_editor loam loam-editor)
target_compile_definitions(test_editor PRIVATE
  LOAM_EDITOR="$<TARGET_FILE:loam-editor>"
  LOAM_TOOL="$<TARGET_FILE:loam>"
  LOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
