#pragma once

// Components as a prefab's file has them, and as the user's edits would make them.

#include <loam/core/json.hpp>
#include <loam/devtools/json_editor.hpp>
#include <loam/ecs/world.hpp>

namespace loam::detail {

/// An entity's components, or the resources.
using ValueSet = std::vector<Any>;

/// Empty if there is none of that type.
[[nodiscard]] Any value_among(const ValueSet& values, const TypeInfo& type);
/// Applies the user's commands. A field of a missing value is set in a default one.
void replay_edits(ValueSet& values, const AnyList& edits, const World& world);
/// False for tags, and for what only records where an entity is or what the engine did with it.
[[nodiscard]] bool belongs_in_prefab(const TypeInfo& type);
/// The short name, where that will find the type again.
[[nodiscard]] std::string key_in_prefab(const TypeInfo& type);
/// The types of all three, each once, by name.
[[nodiscard]] std::vector<const TypeInfo*> types_among(const ValueSet& one, const ValueSet& other,
                                                       std::span<const AnyRef> live);

/// The names of the tags among the types, for the key "tags".
[[nodiscard]] std::vector<std::string> tags_among(std::span<const TypeInfo* const> types);

/// A prefab's file, taken apart. A reference to one of its entities is no entity of any world.
struct PrefabValues {
    struct Item {
        JsonPath path;
        std::string id{};
        ValueSet values{};  ///< With its tags.
    };

    std::vector<Item> items;  ///< As PrefabOrigin counts them.
    Item resources{{"resources"}};

    /// Fails as Prefab::parse does.
    [[nodiscard]] static Result<PrefabValues> read(const JsonEditor& text, const std::string& file);
    /// The item that such a reference means, or null for an entity of a world.
    [[nodiscard]] const Item* item_of(Entity reference) const;
};

}  // namespace loam::detail
