#pragma once

// Commands that change the state from outside, as an inspector does:
//
//     app.next_input().send(SetField{hero, "Transform", "position.x", "12.5"});
//
// Simulation applies them itself, in their order, as the tick begins. So they need no system, and a
// recording that has them plays in any build of the game. One that cannot be applied is logged and
// skipped. Types are named as in files; see find_type.

#include <loam/core/any.hpp>
#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>

namespace loam {

struct SetField {
    Entity entity{};  ///< None means a resource.
    std::string type{};
    std::string path{};  ///< See `set_field`.
    std::string json{};

    friend bool operator==(const SetField&, const SetField&) = default;
};

/// Like SetField, but bit for bit, also where JSON cannot hold the value. With an empty path, it
/// adds a component that the entity lacks.
struct RestoreField {
    Entity entity{};
    std::string type{};
    std::string path{};
    std::vector<std::uint8_t> value{};

    /// The command that makes that part of a component or resource equal to `part`.
    [[nodiscard]] static RestoreField to(AnyRef part, Entity entity, const TypeInfo& type,
                                         std::string path);
};

/// Changes a part of what `Assets::data` gives for a file, and not the file. It needs an App.
struct SetData {
    std::string file{};  ///< Its path in the assets folder.
    std::string path{};
    std::string json{};  ///< Empty takes back the earlier changes to that part.

    friend bool operator==(const SetData&, const SetData&) = default;
};

/// The persistent resource in which SetData keeps its changes, so that they are saved and rewound.
/// A world without any does not have it.
struct TunedData {
    std::vector<SetData> changes{};

    /// Adds it in place of the earlier changes to that part.
    void add(const SetData& change);
    /// Makes the changes to that file in its value. One that does not fit is left out, and the last
    /// such is the error.
    Result<> apply_to(std::string_view file, const TypeInfo& type, void* value) const;

    friend bool operator==(const TunedData&, const TunedData&) = default;
};

/// It carries the prefab's text, so that a recording does not depend on the file.
struct SpawnPrefab {
    std::string source{};  ///< Its file's path in the assets folder.
    std::string json{};
    Vec2 position{};  ///< Of the first entity. The others keep their distance from it.
};

/// Spawns entities with the given components. References among them lead to the new entities.
struct SpawnCopies {
    /// One entity.
    struct Copy {
        Entity original{};
        std::vector<std::uint8_t> components{};
    };

    std::vector<Copy> copies{};
    /// For originals that were destroyed: all components and resources that refer to one of them
    /// then refer to its copy.
    bool replace_originals = false;

    /// Adds an entity, with a copy of those values.
    void add(Entity original, std::span<const AnyRef> components);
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
struct StandStill {
    bool place_children = false;  ///< Their Transforms follow the tick's edits all the same.
};

/// Reads JSON into a part of a value, which may be partly changed if that fails. The path joins
/// fields, indices and a variant's alternative by dots, as in "waypoints.2.x". What an optional
/// holds is its "0", and an empty path is the whole value.
[[nodiscard]] Result<> set_field(const TypeInfo& type, void* value, std::string_view path,
                                 std::string_view json);

/// The part of a value at such a path, or nothing.
[[nodiscard]] AnyRef find_field(AnyRef value, std::string_view path);

/// Whether the path is `part`, or leads to something inside it.
[[nodiscard]] bool is_within(std::string_view path, std::string_view part);

namespace detail {

/// The service by which a host makes its assets agree with the TunedData, as each tick begins.
struct DataFollower {
    virtual void follow(const TunedData& tuned) = 0;

protected:
    ~DataFollower() = default;
};

/// The service by which a tool hears what became of edits, also in a tick that is run again.
struct EditListener {
    /// For each SpawnPrefab and SpawnCopies. Copies are in their order, and a failure has none.
    virtual void spawned(std::span<const Entity> entities) = 0;
    virtual void skipped(const Error& reason) = 0;

protected:
    ~EditListener() = default;
};

}  // namespace detail

}  // namespace loam
