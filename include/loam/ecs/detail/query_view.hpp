#pragma once

// The untyped half of a query. It hands out runs: matching entities whose components lie side by
// side.

#include <loam/ecs/detail/matcher.hpp>

#include <utility>

namespace loam {
class World;
}

namespace loam::detail {

class CachedQuery;

/// Puts off structural changes for as long as it lives. The outermost one applies them as it ends.
class LoopGuard {
public:
    /// With null it does nothing.
    explicit LoopGuard(World* world) : world_(world) {
        if (world_ != nullptr) enter(*world_);
    }
    LoopGuard(LoopGuard&& other) noexcept : world_(std::exchange(other.world_, nullptr)) {}
    LoopGuard(const LoopGuard& other) : LoopGuard(other.world_) {}
    LoopGuard& operator=(LoopGuard other) noexcept {
        std::swap(world_, other.world_);
        return *this;
    }
    ~LoopGuard() {
        if (world_ != nullptr) leave(*world_);
    }

private:
    static void enter(World& world);
    static void leave(World& world);

    World* world_;
};

/// How far a loop has come, and where it stops. A source is a table, or one list of entities.
struct Cursor {
    std::uint32_t source = 0;
    std::uint32_t row = 0;
    std::uint32_t end_source = ~0U;
    std::uint32_t end_row = ~0U;
};

struct Run {
    const Entity* entities = nullptr;
    std::size_t size = 0;  ///< 0 at the end.
};

/// A cached query as one system, or one caller, sees it.
struct QueryView {
    const CachedQuery* query = nullptr;
    World* guarded = nullptr;    ///< Null where nothing can change the world's structure anyway.
    Epoch since = 0;             ///< What Changed and Added compare with.
    const Epoch* now = nullptr;  ///< What writes are stamped with; null for no stamps.
    std::size_t* visited = nullptr;

    /// Each of these puts a pointer for every term that gives a value into `columns`.
    [[nodiscard]] Run next(Cursor& cursor, void** columns) const;
    [[nodiscard]] bool fetch(Entity entity, void** columns) const;

    [[nodiscard]] bool contains(Entity entity) const;
    [[nodiscard]] std::size_t count_up_to(std::size_t limit) const;
    void mark_changed(Entity entity, const TypeInfo& type) const;
};

}  // namespace loam::detail
