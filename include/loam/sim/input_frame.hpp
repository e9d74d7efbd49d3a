#pragma once

#include <loam/core/any.hpp>
#include <loam/core/file.hpp>
#include <loam/core/hash.hpp>
#include <loam/ecs/labels.hpp>

namespace loam {

/// Names an action. It knows nothing of devices: Button, Axis and Axis2 add those.
template <class Value>
struct ActionId {
    constexpr explicit ActionId(std::string_view action_name)
        : name(action_name), id(hash_name(action_name)) {}

    std::string_view name;
    std::uint64_t id;
};

using ButtonId = ActionId<bool>;
using AxisId = ActionId<float>;
using Axis2Id = ActionId<Vec2>;

/// An action that is not at rest. A button that is down has the value (1, 0), and an axis uses x.
struct ActionValue {
    std::uint64_t action = 0;
    int player = 0;
    Vec2 value{};

    friend bool operator==(const ActionValue&, const ActionValue&) = default;
};

/// As a field of a command, it tells which player sent that. In a game with peers Loam fills it in,
/// so that nobody can speak for another.
struct Sender {
    int player = 0;
};

/// All that reaches one tick from outside. An action that it does not mention is at rest.
struct InputFrame {
    std::vector<ActionValue> actions;
    Vec2 pointer{};  ///< In world coordinates.
    AnyList commands;

    void hold(ButtonId button, int player = 0) { set({button.id, player, {1, 0}}); }
    void set(AxisId axis, float value, int player = 0) { set({axis.id, player, {value, 0}}); }
    void set(Axis2Id axis, Vec2 value, int player = 0) { set({axis.id, player, value}); }
    void set(const ActionValue& action);
    /// For a game across machines, where each player has one.
    void set_pointer(Vec2 position, int player);

    /// Any reflected struct. As the tick begins it is sent as an event, in the order of these
    /// calls.
    template <class Command>
    void send(const Command& command) {
        commands.push({&detail::component_type<Command>(), &command});
    }

    /// The same for a command of any type, whose Sender becomes that player.
    void send_as(int player, AnyRef command);

    /// Keeps the pointer where it is.
    void clear();
    /// Takes the actions and the pointer of another frame, and has no commands.
    void repeat(const InputFrame& other);

    /// For sending it to another copy of the same game.
    [[nodiscard]] Bytes to_bytes() const;
    [[nodiscard]] static Result<InputFrame> from_bytes(std::span<const std::byte> bytes);
};

namespace detail {
/// Where the pointers of players after the first travel.
inline constexpr Axis2Id other_pointer{"loam.pointer"};

/// The command's Sender, or null if it has no such field.
[[nodiscard]] const Sender* sender_of(AnyRef command);
}  // namespace detail

/// What a bot fills in. See Scene::set_bot.
using BotInput = InputFrame;

}  // namespace loam
