#include "controls_table.hpp"

#include "titles.hpp"

#include <loam/core/log.hpp>

#include <algorithm>
#include <array>

namespace loam::detail {
namespace {

/// One button of the table.
struct ControlSlot {
    std::size_t binding = 0;
    bool on_pad = false;

    [[nodiscard]] bool holds(Control control) const { return control.on_pad() == on_pad; }
};

/// "walk.left" reads as "Walk left".
std::string title_of(const Binding& binding, int players) {
    const std::string title = title_of_name(binding.name(), "._");
    return players > 1 ? format_text("{} (player {})", title, binding.player + 1) : title;
}

/// Another action that had the control gets this one's old control instead, so none is left bare.
/// Actions that share a control by default belong to different modes, and may share any.
void rebind(Bindings& bindings, ControlSlot slot, Control control) {
    Bindings defaults = bindings;
    defaults.reset();
    const auto may_share = [&](std::size_t index) {
        const std::vector<Control>& usual = defaults.controls(slot.binding);
        return std::ranges::find_first_of(usual, defaults.controls(index)) != usual.end();
    };
    const auto in_slot = [&](Control other) { return slot.holds(other); };
    std::vector<Control>& own = bindings.controls(slot.binding);
    const auto first = std::ranges::find_if(own, in_slot);
    const std::optional<Control> freed =
        first != own.end() && *first != control ? std::optional(*first) : std::nullopt;

    for (std::size_t index = 0; index < bindings.all().size(); ++index) {
        const bool same_device =
            !slot.on_pad || bindings.all()[index].player == bindings.all()[slot.binding].player;
        if (index == slot.binding || !same_device || may_share(index)) continue;
        std::vector<Control>& other = bindings.controls(index);
        if (std::erase(other, control) > 0 && freed && std::ranges::none_of(other, in_slot))
            other.push_back(*freed);
    }
    std::erase_if(own, in_slot);
    own.insert(own.begin(), control);
}

class ControlsTable : public std::enable_shared_from_this<ControlsTable> {
public:
    ControlsTable(App& app, Ui& ui) : app_(app), ui_(ui) {}

    void add_to(const Widget& column) {
        const Widget table = column.grid(3, {.gap = 6});
        // A player can pick up another pad at any time. A canvas with a child is called in every
        // frame, even when it has scrolled out of sight.
        const Widget corner =
            table.canvas([self = shared_from_this()](const Draw& /*pen*/, Rect /*area*/) {
                if (self->pads_shown_ != self->pads_held()) self->show_bindings();
            });
        corner.label("Controls", {.style = "heading"});
        for (const char* device : {"Keyboard and mouse", "Gamepad"})
            table.label(device, {.style = "caption", .anchor = anchors::bottom});

        for (std::size_t index = 0; index < bindings().all().size(); ++index) {
            const Binding& binding = bindings().all()[index];
            table.label(title_of(binding, bindings().players()));
            for (const ControlSlot slot : {ControlSlot{index, false}, ControlSlot{index, true}}) {
                const std::string name = binding.name() + (slot.on_pad ? " pad" : " keys");
                const PushButton button = table.button({}, {.name = name, .grow = 1});
                button.on_click([self = shared_from_this(), slot] { self->ask_for(slot); });
                buttons_.emplace_back(slot, button);
            }
        }
        column.button("Reset the controls", {.name = "reset controls", .anchor = anchors::right})
            .on_click([self = shared_from_this()] {
                self->ui_.confirm({"Reset the controls?",
                                   "Every action gets its usual keys and buttons back.", "Reset"},
                                  [self] {
                                      self->bindings().reset();
                                      self->keep_changes();
                                  });
            });
        show_bindings();
    }

private:
    [[nodiscard]] Bindings& bindings() const { return app_.input().bindings(); }

    using Pads = std::array<PadType, pad_slots>;

    /// By player.
    [[nodiscard]] Pads pads_held() const {
        Pads pads{};
        for (int player = 0; player < bindings().players(); ++player)
            pads[player] = app_.input().pad_type(player);
        return pads;
    }

    void show_bindings() {
        pads_shown_ = pads_held();
        for (const auto& [slot, button] : buttons_) {
            const Binding& binding = bindings().all()[slot.binding];
            std::string text;
            for (const Control control : binding.controls)
                if (slot.holds(control))
                    text.append(text.empty() ? "" : ", ")
                        .append(label_of(control, *app_.window(), pads_shown_[binding.player]));
            if (button) button.set_text(text.empty() ? "—" : text);
        }
    }

    void keep_changes() {
        show_bindings();
        if (const Result<> saved = app_.save_bindings(); !saved)
            log_warning("{}", saved.error().message);
    }

    void ask_for(ControlSlot slot) {
        const Dialog dialog = ui_.dialog({.width = 340, .gap = 12});
        dialog.label(title_of(bindings().all()[slot.binding], bindings().players()),
                     {.style = "heading"});
        dialog.label(slot.on_pad ? "Press a button or push a stick."
                                 : "Press a key or a mouse button.");
        const PushButton cancel = dialog.button("Cancel").on_click([dialog] { dialog.close(); });

        dialog.on_event(
            [self = shared_from_this(), slot, dialog, cancel](const DeviceEvent& event) {
                const std::optional<Control> control = pushed_control(event);
                const auto* mouse = std::get_if<MouseButtonChanged>(&event);
                const bool on_cancel =
                    mouse && (mouse->touch || cancel.area().contains(mouse->position));
                if (!control || !slot.holds(*control) || control == Key::escape || on_cancel)
                    return false;
                rebind(self->bindings(), slot, *control);
                self->keep_changes();
                dialog.close();
                return true;
            });
    }

    App& app_;
    Ui& ui_;
    std::vector<std::pair<ControlSlot, PushButton>> buttons_;
    Pads pads_shown_{};
};

}  // namespace

void add_controls_table(const Widget& column, App& app, Ui& ui) {
    std::make_shared<ControlsTable>(app, ui)->add_to(column);
}

}  // namespace loam::detail
