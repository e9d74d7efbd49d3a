#include "plugin_stack.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

bool lets_go(const DeviceEvent& event) {
    if (const auto* key = std::get_if<KeyChanged>(&event)) return !key->down;
    if (const auto* mouse = std::get_if<MouseButtonChanged>(&event)) return !mouse->down;
    if (const auto* pad = std::get_if<PadButtonChanged>(&event)) return !pad->down;
    return std::holds_alternative<FocusChanged>(event) || std::holds_alternative<PadPlugged>(event);
}

}  // namespace

void PluginStack::create(const std::vector<PluginMaker>& makers, App& app, Launch& launch) {
    for (const PluginMaker& make : makers) {
        std::unique_ptr<Plugin> plugin = make(app, launch);
        if (!plugin) continue;
        const auto place = std::ranges::upper_bound(plugins_, plugin->depth(), {}, &Plugin::depth);
        plugins_.insert(place, std::move(plugin));
    }
}

std::optional<DeviceEvent> PluginStack::filter(DeviceEvent event) {
    for (std::size_t index = plugins_.size(); index-- > 0;) {
        if (!plugins_[index]->handle(event) || lets_go(event)) continue;
        // A stick has no release. To those behind, one that was taken over is at rest.
        auto* axis = std::get_if<PadAxisMoved>(&event);
        if (axis == nullptr) return std::nullopt;
        axis->value = 0;
    }
    return event;
}

void PluginStack::follow_caret(Window& window) {
    std::optional<Rect> caret;
    for (const auto& plugin : plugins_)
        if (const std::optional<Rect> own = plugin->caret()) caret = own;
    if (caret == caret_) return;

    if (!caret_) game_takes_text_ = window.text_input();
    if (caret) window.set_caret(*caret);
    if (!caret || !caret_) window.set_text_input(caret || game_takes_text_);
    caret_ = caret;
}

bool PluginStack::may_close() {
    return std::ranges::all_of(plugins_, &Plugin::may_close);
}

void PluginStack::each(void (Plugin::*hook)()) {
    for (const auto& plugin : plugins_) (*plugin.*hook)();
}

void PluginStack::draw(const Draw& pen, float seconds) {
    for (const auto& plugin : plugins_)
        plugin->draw(pen.on(layers::overlay).at_depth(plugin->depth()), seconds);
}

PluginNotes PluginStack::leave_notes() const {
    PluginNotes notes;
    for (const auto& plugin : plugins_) plugin->leave_notes(notes);
    return notes;
}

void PluginStack::read_notes(const PluginNotes& notes) {
    for (const auto& plugin : plugins_) plugin->read_notes(notes);
}

}  // namespace loam::detail
