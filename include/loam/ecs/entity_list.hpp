#pragma once

#include <loam/ecs/detail/query_view.hpp>

namespace loam {

/// A view of one of a world's lists. As with a query, structural changes wait while a loop goes
/// over it; otherwise the view lasts until the next one.
class EntityList {
public:
    class Iterator {
    public:
        using value_type = Entity;               // NOLINT(readability-identifier-naming)
        using difference_type = std::ptrdiff_t;  // NOLINT(readability-identifier-naming)

        Iterator() = default;
        Iterator(const Entity* entity, World* guarded) : entity_(entity), guard_(guarded) {}

        const Entity& operator*() const { return *entity_; }
        Iterator& operator++() {
            ++entity_;
            return *this;
        }
        Iterator operator++(int) {
            Iterator before = *this;
            ++entity_;
            return before;
        }
        bool operator==(const Iterator& other) const { return entity_ == other.entity_; }

    private:
        const Entity* entity_ = nullptr;
        detail::LoopGuard guard_{nullptr};
    };

    EntityList(std::span<const Entity> entities, World& world)
        : entities_(entities), world_(&world) {}

    [[nodiscard]] Iterator begin() const { return {entities_.data(), world_}; }
    [[nodiscard]] Iterator end() const { return {entities_.data() + entities_.size(), nullptr}; }
    [[nodiscard]] std::size_t size() const { return entities_.size(); }
    [[nodiscard]] bool empty() const { return entities_.empty(); }
    /// The empty Entity past the end, so that `world.named("boss")[0]` is safe when there is none.
    [[nodiscard]] Entity operator[](std::size_t index) const {
        return index < size() ? entities_[index] : Entity{};
    }

private:
    std::span<const Entity> entities_;
    World* world_;
};

}  // namespace loam
