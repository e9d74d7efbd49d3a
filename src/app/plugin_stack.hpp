#pragma once

#include <loam/app/game.hpp>

namespace loam::detail {

/// A game's plugins, from back to front.
class PluginStack {
public:
    void create(const std::vector<PluginMaker>& makers, App& app, Launch& launch);

    /// What is left of the event for the game.
    [[nodiscard]] std::optional<DeviceEvent> filter(DeviceEvent event);
    /// Keeps the window's text input on for as long as a plugin takes text.
    void follow_caret(Window& window);

    [[nodiscard]] bool may_close();
    void each(void (Plugin::*hook)());
    void draw(const Draw& pen, float seconds);
    [[nodiscard]] PluginNotes leave_notes() const;
    void read_notes(const PluginNotes& notes);

private:
    std::vector<std::unique_ptr<Plugin>> plugins_;
    std::optional<Rect> caret_;
    bool game_takes_text_ = false;
};

}  // namespace loam::detail
