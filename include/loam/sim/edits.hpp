#pragma once

// Commands that change the state from outside, as an inspector does:
//
//     app.next_input().send(SetField{hero, "Transform", "position.x", "12.5"});
//
// Simulation applies them itself, in their order, as the tick begins. So they need no system, and a
// recording that has them plays in any build of the game. One that cannot be applied is logged and
// skipped. Types are named as in files; see find_type.

#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

namespace loam {

struct SetField {
    Entity entity{};  ///< None means a resource.
    std::string type{};
    std::string path{};  ///< See `set_field`.
    std::string json{};

    friend bool operator==(const SetField&, const SetField&) = default;
};

/// With its default value. One that the entity has already stays as it is.
struct AddComponent {
    Entity entity{};
    std::string type{};
};

struct RemoveComponent {
    Entity entity{};
    std::string type{};
};

struct DestroyEntity {
    Entity entity{};
};

struct SwitchEntity {
    Entity entity{};
    bool active = true;
};

struct SwitchSystem {
    std::string name{};
    bool enabled = true;
};

/// Goes there at the end of the tick. A scene that takes an argument gets its default value. If
/// the scene cannot start, the game goes on as it would have without this command.
struct SwitchScene {
    std::string name{};
};

/// No system runs in this tick, and no transition moves on, so that a halted game can be edited.
/// Presses and other commands wait for the next one.
struct StandStill {};

/// Reads JSON into a part of a value, which may be partly changed if that fails. The path joins
/// fields, indices and a variant's alternative by dots, as in "waypoints.2.x". What an optional
/// holds is its "0", and an empty path is the whole value.
[[nodiscard]] Result<> set_field(const TypeInfo& type, void* value, std::string_view path,
                                 std::string_view json);

}  // namespace loam
