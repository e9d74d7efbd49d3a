#pragma once

// Which controls do what, and all that a settings page needs to change it.

#include <loam/core/result.hpp>
#include <loam/input/actions.hpp>
#include <loam/platform/events.hpp>

#include <optional>
#include <vector>

namespace loam {

class Window;

/// One line of a settings page.
struct Binding {
    std::string_view action;
    Part part = Part::press;
    int player = 0;
    std::vector<Control> controls;

    /// As in "jump" and "walk.left".
    [[nodiscard]] std::string name() const;

    friend bool operator==(const Binding&, const Binding&) = default;
};

class Bindings {
public:
    static constexpr float default_dead_zone = 0.2F;
    static constexpr float max_dead_zone = 0.9F;

    explicit Bindings(std::span<const Action> actions = {}, int players = 1);

    [[nodiscard]] int players() const { return players_; }
    /// By player, then by action as they were given, then by part.
    [[nodiscard]] std::span<const Binding> all() const { return bindings_; }
    /// For reading and for rebinding: `bindings.controls(walk, Part::up) = {Key::i};`
    [[nodiscard]] std::vector<Control>& controls(const Action& action, Part part = Part::press,
                                                 int player = 0);
    [[nodiscard]] const std::vector<Control>&
    controls(const Action& action, Part part = Part::press, int player = 0) const;
    /// Of `all()[index]`.
    [[nodiscard]] std::vector<Control>& controls(std::size_t index);

    /// How far a stick can lean, in any direction, and still count as centred.
    [[nodiscard]] float dead_zone() const { return dead_zone_; }
    void set_dead_zone(float dead_zone);

    /// Back to the game's own.
    void reset();

    [[nodiscard]] Result<> save(std::string_view path) const;
    /// What the file does not mention gets its default. After an error nothing has changed.
    [[nodiscard]] Result<> load(std::string_view path);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    [[nodiscard]] std::size_t index_of(const Action& action, Part part, int player) const;

    int players_;
    float dead_zone_ = default_dead_zone;
    std::vector<Binding> defaults_;
    std::vector<Binding> bindings_;
};

/// The control that the event pushes firmly, if any: the answer to "press a key for Jump".
[[nodiscard]] std::optional<Control> pushed_control(const DeviceEvent& event);

/// As files write it: "key.w".
[[nodiscard]] std::string name_of(Control control);
/// As players read it: "Z" for that key on a French keyboard, or "Cross" for `PadButton::south` on
/// a PlayStation pad. InputMapper::pad_type tells which pad a player holds.
[[nodiscard]] std::string label_of(Control control, const Window& window,
                                   PadType pad = PadType::standard);

}  // namespace loam
