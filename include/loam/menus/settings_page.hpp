#pragma once

#include <loam/ui/widgets.hpp>

namespace loam {

class App;
class Ui;

/// Volumes, full screen, and the keys and buttons of every action. Changes take effect at once and
/// are kept. It is a service of `menus()`, and a small value that a callback can hold:
///
///     menu.button("Settings").on_click([settings] { settings.open(); });
class SettingsPage {
public:
    static constexpr std::string_view provided_by = "menus() to Game::plugins";
    static constexpr bool for_drawing = true;

    SettingsPage(App& app, Ui& ui) : app_(&app), ui_(&ui) {}

    /// As a dialog.
    void open() const;
    /// As a part of the game's own page. It is tall, so put it in a `scroll`.
    void add_to(const Widget& column) const;

private:
    App* app_;
    Ui* ui_;
};

}  // namespace loam
