#pragma once

// What the player can do, and the controls that do it unless they are rebound:
//
//     constexpr Button jump{"jump", Key::space, PadButton::south};
//     constexpr Axis zoom{"zoom", Opposites{Key::q, Key::e}, wheel::vertical};
//     constexpr Axis2 walk{"walk", keys::wasd, ForPlayer{1, keys::arrows}, pad::left_stick};
//
// A system reads them as `input[jump].pressed`, `input[zoom]` and `input[walk]`.

#include <loam/core/assert.hpp>
#include <loam/input/control.hpp>
#include <loam/sim/input_frame.hpp>

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace loam {

/// What one control does to its action. A Button has one part, an Axis two and an Axis2 four.
enum class Part : std::uint8_t { press, negative, positive, left, right, up, down };

/// Gives controls to one player, counted from 0. Otherwise the keyboard and the mouse belong to
/// player 0, and pad controls to every player, each on a pad of their own.
template <class Controls>
struct ForPlayer {
    int player = 0;
    Controls controls;
};

template <class Controls>
ForPlayer(int, Controls) -> ForPlayer<Controls>;

/// A Button, an Axis or an Axis2, for lists that hold all three.
class Action {
public:
    enum class Kind : std::uint8_t { button, axis, axis2 };

    struct Default {
        static constexpr std::int8_t any_player = -1;

        Control control;
        Part part = Part::press;
        std::int8_t player = any_player;
    };

    /// `Group` is what each of `controls` must be: a Control, Opposites or a Cross.
    template <class Group>
    [[nodiscard]] static constexpr Action make(Kind kind, std::string_view name,
                                               const auto&... controls) {
        Action action(kind, name);
        (action.add_for_player<Group>(controls), ...);
        return action;
    }

    [[nodiscard]] constexpr Kind kind() const { return kind_; }
    [[nodiscard]] constexpr std::string_view name() const { return name_; }
    /// That of its Button, Axis or Axis2.
    [[nodiscard]] constexpr std::uint64_t id() const { return hash_name(name_); }
    [[nodiscard]] constexpr std::span<const Default> defaults() const {
        return {defaults_.data(), count_};
    }

private:
    static constexpr std::size_t capacity = 32;

    constexpr Action(Kind kind, std::string_view name) : name_(name), kind_(kind) {}

    template <class Group>
    constexpr void add_for_player(const std::type_identity_t<Group>& controls) {
        add(controls, Default::any_player);
    }
    template <class Group, class Controls>
    constexpr void add_for_player(const ForPlayer<Controls>& owned) {
        const Group& controls = owned.controls;
        add(controls, static_cast<std::int8_t>(owned.player));
    }

    constexpr void add(Control control, std::int8_t player, Part part = Part::press) {
        require(count_ < capacity, "an action has room for 32 controls; add more through Bindings");
        defaults_[count_++] = {control, part, player};
    }
    constexpr void add(Opposites pair, std::int8_t player) {
        add(pair.negative, player, Part::negative);
        add(pair.positive, player, Part::positive);
    }
    constexpr void add(Cross cross, std::int8_t player) {
        add(cross.left, player, Part::left);
        add(cross.right, player, Part::right);
        add(cross.up, player, Part::up);
        add(cross.down, player, Part::down);
    }

    std::string_view name_;
    std::array<Default, capacity> defaults_{};
    std::size_t count_ = 0;
    Kind kind_;
};

namespace detail {

template <class Id, Action::Kind Kind, class Group>
class BoundAction : public Id {
public:
    /// The name must last as long as the program, as a string literal does.
    constexpr explicit BoundAction(std::string_view action_name, const auto&... controls)
        : Id{action_name}, action_(Action::make<Group>(Kind, action_name, controls...)) {}

    constexpr operator const Action&() const { return action_; }

private:
    Action action_;
};

}  // namespace detail

/// Down or up. A stick or a trigger presses it when pushed halfway.
using Button = detail::BoundAction<ButtonId, Action::Kind::button, Control>;
/// From -1 to 1.
using Axis = detail::BoundAction<AxisId, Action::Kind::axis, Opposites>;
/// A vector of length up to 1, so walking diagonally is no faster. Y grows downward.
using Axis2 = detail::BoundAction<Axis2Id, Action::Kind::axis2, Cross>;

/// A command: what was typed, in the player's layout, while the window's text input is on.
struct TypedText {
    std::string text;
};

/// A command: a file was dropped on the window.
struct DroppedFile {
    std::string path;
};

}  // namespace loam
