#pragma once

#include <loam/sim/save_metadata.hpp>
#include <loam/ui/widgets.hpp>

#include <string>
#include <vector>

namespace loam {

class App;
class Ui;

/// What choosing a slot does.
enum class SlotsFor : std::uint8_t { saving, loading };

/// What a SlotsPage offers.
struct SlotsPageOptions {
    /// These can be saved into, and come first. Any other slot that is in use follows them.
    std::vector<std::string> slots{"slot-1", "slot-2", "slot-3"};
    SaveKind kind = SaveKind::whole;  ///< What saving stores.
};

/// The player's slots, each with its picture, the time played and when it was saved. It asks before
/// anything is lost. It is a service of `menus()`, and a small value that a callback can hold:
///
///     slots.add_button(menu, SlotsFor::saving);
class SlotsPage {
public:
    static constexpr std::string_view provided_by = "menus() to Game::plugins";
    static constexpr bool for_drawing = true;

    SlotsPage(App& app, Ui& ui) : app_(&app), ui_(&ui) {}

    /// As a dialog.
    void open(SlotsFor purpose, const SlotsPageOptions& options = {}) const;
    /// "Save" or "Load", which opens that dialog. It is named "save" or "load".
    PushButton add_button(const Widget& menu, SlotsFor purpose,
                          const SlotsPageOptions& options = {}) const;
    /// As a part of the game's own page. Its list scrolls by itself.
    void add_to(const Widget& column, SlotsFor purpose, const SlotsPageOptions& options = {}) const;

private:
    App* app_;
    Ui* ui_;
};

}  // namespace loam
