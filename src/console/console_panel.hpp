#pragma once

#include "log_view.hpp"

#include <loam/console/detail/command_history.hpp>
#include <loam/ui/ui.hpp>

namespace loam {
class App;
}

namespace loam::detail {

/// The open console: the log, the input line, and a hint at what could be typed.
class ConsolePanel {
public:
    /// Both must outlive it.
    ConsolePanel(App& app, Scrollback& scrollback);

    /// It keeps the keyboard, the wheel and clicks on itself, but not the function keys or a pad.
    bool handle(const DeviceEvent& event);
    [[nodiscard]] std::optional<Rect> caret() const { return ui_.caret(); }
    void draw(const Draw& pen, float seconds);

private:
    void update(float seconds);
    /// False for a key that is the text field's.
    bool press(const KeyChanged& key);
    void turn_wheel(float notches);
    void submit();
    void complete();
    void set_line(std::string_view line);
    void show_hint();

    App& app_;
    Scrollback& scrollback_;
    CommandHistory history_;
    Ui ui_;
    LogView log_;
    Widget sheet_;
    Widget log_area_;
    Label badge_;
    TextField input_;
    Label hint_;
    float rows_owed_ = 0;  ///< What a touchpad has scrolled, short of a whole row.
};

}  // namespace loam::detail
