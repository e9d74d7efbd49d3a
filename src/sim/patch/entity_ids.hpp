#pragma once

// A patch shifts the ids that a scene's set-up hands out, and set-up may keep an id where no merge
// can reach it, as in a lambda's captures. So the world that the scene inherits is given a list of
// free ids that makes set-up hand out those of the saved game, in this load and in every later one.

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/world.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace loam::detail {

class EntityIds {
public:
    explicit EntityIds(const WorldSnapshot& inheritance);

    [[nodiscard]] const World& inherited() const { return inherited_; }
    /// The indices that a set-up hands out, in their order, until its world has that capacity.
    [[nodiscard]] std::vector<std::uint32_t> order(std::size_t capacity) const;
    /// Reserves an id in `world` for the entity that set-up calls `fresh`. No entity has had its
    /// index before.
    [[nodiscard]] Entity reserve(World& world, Entity fresh) const;

    /// `ids` has the id that each row is to get, or none. Each that gets none, or cannot get its
    /// own, is given an absent one there. Returns the new inheritance, or null if the old one will
    /// do.
    [[nodiscard]] std::shared_ptr<const WorldSnapshot> plan(const Blueprint& fresh,
                                                            std::span<const std::uint32_t> order,
                                                            std::span<Entity> ids,
                                                            std::size_t saved_capacity) const;

private:
    /// How many entities with that index set-up has destroyed before this one.
    [[nodiscard]] std::uint32_t forerunners_of(Entity fresh) const;

    World inherited_;
};

}  // namespace loam::detail
