loam_add_module(ui COLD
  SOURCES
    built_in_styles.cpp
    cells.cpp
    controls.cpp
    displays.cpp
    drop_down.cpp
    list.cpp
    navigator.cpp
    node.cpp
    painter.cpp
    pointer_router.cpp
    scroller.cpp
    screen_layer.cpp
    skin_file.cpp
    swipe.cpp
    text_editor.cpp
    text_field.cpp
    text_ruler.cpp
    theme.cpp
    ui.cpp
    widget.cpp
    widget_tree.cpp
  USES input render
  PRECOMPILE <loam/gfx/draw.hpp> <loam/sim/input_frame.hpp>)

# A program that draws this with a Renderer of its own finds Renderer::create there.
target_link_libraries(loam_ui INTERFACE loam::gfx)
