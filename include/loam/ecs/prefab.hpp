#pragma once

#include <loam/ecs/commands.hpp>
#include <loam/ecs/world.hpp>

namespace loam {

namespace detail {
struct PrefabListing;
}

/// Entities and resources as JSON that people can read and edit: one thing to spawn many times, or
/// a whole scene. docs/formats.md describes the format.
class Prefab {
public:
    /// `source` names the text in messages.
    [[nodiscard]] static Result<Prefab> parse(std::string_view text, std::string_view source);
    [[nodiscard]] static Result<Prefab> load(std::string_view path);

    /// An entity with its descendants. A reference to any other entity becomes empty.
    [[nodiscard]] static Prefab of(const World& world, Entity root);
    /// All entities, and the resources that are not persistent.
    [[nodiscard]] static Prefab of(const World& world);

    [[nodiscard]] std::string to_json() const;
    /// Those that spawning it inserts.
    [[nodiscard]] std::span<const Any> resources() const { return resources_; }

    /// Spawns the entities, with their references pointing at each other, inserts the resources,
    /// and returns the first entity. That one gets `overrides` in place of, or besides, its own
    /// components.
    template <detail::Plain... Component>
    Entity spawn(World& world, Component... overrides) const {
        return spawn_with(world, std::array<detail::Movable, sizeof...(Component)>{
                                     detail::movable(overrides)...});
    }

    /// The same at the end of the stage. The prefab must last until then.
    template <detail::Plain... Component>
    void spawn(Commands& commands, Component... overrides) const {
        commands.run([this, ... overrides = std::move(overrides)](World& world) mutable {
            spawn(world, std::move(overrides)...);
        });
    }

    template <class Target, class... Value>
        requires detail::AnyInPlace<Value...>
    auto spawn(Target& target, Value&&... values) const {
        return spawn(target, detail::plain(std::forward<Value>(values))...);
    }

    /// What its text gave, for a load to compare with. Null unless it was parsed.
    [[nodiscard]] std::shared_ptr<const detail::PrefabRecord> record() const;

private:
    class Reader;
    class Writer;

    /// A reference to one of these is an Entity whose index is its place in the list. A parent
    /// comes before its children.
    struct Item {
        std::string id;
        std::vector<Any> components;
        // What World::prefab_of is to know. A prefab that is made of entities passes theirs on.
        detail::PrefabUse use;
        std::uint32_t item = 0;
        std::uint32_t instance = 0;
    };

    static Prefab of_entities(const World& world, std::span<const Entity> entities,
                              std::span<const AnyRef> resources);
    /// Makes it the origin of its entities.
    void set_source(std::string_view source);
    Entity spawn_with(World& world, std::span<const detail::Movable> overrides) const;

    std::vector<Item> items_;
    std::vector<Any> resources_;
    std::uint32_t instances_ = 0;
    std::shared_ptr<const detail::PrefabListing> listing_;
};

}  // namespace loam
