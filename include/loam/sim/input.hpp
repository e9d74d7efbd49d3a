#pragma once

#include <loam/core/detail/compile_error.hpp>
#include <loam/ecs/detail/parameters.hpp>
#include <loam/sim/input_frame.hpp>

#include <memory>

namespace loam {

namespace detail {
class ActionList;
}

struct ButtonState {
    bool held = false;
    bool pressed = false;   ///< True in exactly one step for each time that it went down.
    bool released = false;  ///< Likewise for going up.

    /// It only turns `if (input[jump])` into an error that names the choices.
    template <class Never = void>
    explicit operator bool() const {
        detail::compile_error([] {
            return std::string(
                       "ButtonState is no bool. Write input[button].pressed for the step ") +
                   "in which it goes down, or .held for all while it is down.";
        });
        return false;
    }
};

/// What the players are doing, as a resource. A press in slow motion or hit-stop waits for the
/// game's next step; one during a pause is seen by unscaled systems only.
class Input {
public:
    [[nodiscard]] ButtonState operator[](ButtonId button) const { return get(button, 0); }
    [[nodiscard]] float operator[](AxisId axis) const { return get(axis, 0); }
    [[nodiscard]] Vec2 operator[](Axis2Id axis) const { return get(axis, 0); }

    /// The same for any player, counted from 0.
    [[nodiscard]] ButtonState get(ButtonId button, int player) const;
    [[nodiscard]] float get(AxisId axis, int player) const {
        return value(axis.id, axis.name, player).x;
    }
    [[nodiscard]] Vec2 get(Axis2Id axis, int player) const {
        return value(axis.id, axis.name, player);
    }

    /// In world coordinates.
    [[nodiscard]] Vec2 pointer(int player = 0) const {
        return player == 0 ? pointer_ : value(detail::other_pointer.id, {}, player);
    }

    /// The press buffer: true once for a press that came at most `seconds` ago. With
    /// `if (on_ground && input.take_press(jump, 0.1F))`, a jump pressed just before landing counts.
    bool take_press(ButtonId button, float seconds, int player = 0);

    friend void describe(Describer& describer, Input& input);

private:
    friend class Simulation;

    struct Action {
        static constexpr std::string_view saved_name = "loam::Input::Action";
        static constexpr int never = 1 << 30;

        std::uint64_t id = 0;
        int player = 0;
        Vec2 value{};
        int presses = 0;  ///< That no step has seen yet.
        int releases = 0;
        bool seen_down = false;  ///< By the last step.
        int steps_since_press = never;
    };

    /// With a name, it is a game's system that asks.
    [[nodiscard]] const Action* find(std::uint64_t id, std::string_view name, int player) const;
    [[nodiscard]] Vec2 value(std::uint64_t id, std::string_view name, int player) const;
    void take_in(const InputFrame& frame);
    void finish_step();
    void drop_presses();

    std::vector<Action> actions_;  // In the order of id and player.
    Vec2 pointer_{};
    std::shared_ptr<detail::ActionList> bound_;  // Only for a warning, and no part of the state.
};

namespace detail {

/// What an unscaled system gets when it asks for Input: the same, counted in ticks.
struct UnscaledInput {
    static constexpr std::string_view saved_name = "loam::UnscaledInput";
    static constexpr std::string_view first_saved_name = "loam::detail::UnscaledInput";

    Input input;
};

template <class T>
struct InputParameter {
    static Argument declare() {
        return {ArgumentKind::object, !std::is_const_v<T>, &type_key<Input>,
                &type_key<UnscaledInput>};
    }
    static T& get(const Call& /*call*/, const Argument& argument) {
        if (argument.key == &type_key<Input>) return *static_cast<T*>(argument.target);
        return static_cast<UnscaledInput*>(argument.target)->input;
    }
};

template <>
struct Parameter<Input&> : InputParameter<Input> {};
template <>
struct Parameter<const Input&> : InputParameter<const Input> {};

}  // namespace detail
}  // namespace loam
