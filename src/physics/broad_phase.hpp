#pragma once

// Finds the shapes that may touch. Each has a proxy with fat bounds, which need no work while the
// shape stays inside them. Those that have lately left theirs are in a small spatial hash that is
// rebuilt often, and all others in a large one that is rebuilt seldom.
//
// Which pairs it lists depends on history, but they always include all that touch, in the order of
// their entities. So what the narrow phase makes of them depends only on the state.

#include "geometry.hpp"

#include <loam/collide/spatial_hash.hpp>

#include <compare>
#include <vector>

namespace loam::physics {

using FixtureId = std::uint32_t;

/// What pairs and contacts are sorted by.
struct PairKey {
    std::uint64_t entities = 0;  ///< Their two indices.
    std::uint64_t pieces = 0;

    [[nodiscard]] static std::uint64_t join(std::uint32_t first, std::uint32_t second) {
        return std::uint64_t{first} << 32 | second;
    }
    friend auto operator<=>(const PairKey&, const PairKey&) = default;
};

/// The first has the lower entity.
struct FixturePair {
    FixtureId a = 0;
    FixtureId b = 0;
};

/// As a Collider has them.
struct LayerFilter {
    std::uint32_t layer = 0;
    std::uint32_t mask = 0;

    [[nodiscard]] bool meets(const LayerFilter& other) const {
        return (mask & other.layer) != 0 && (other.mask & layer) != 0;
    }
};

class BroadPhase {
public:
    using Visit = FunctionRef<void(FixtureId)>;

    struct Proxy {
        Aabb fat{};
        std::uint32_t entity = 0;  ///< Its index.
        std::uint32_t piece = 0;
        LayerFilter layers{};
    };

    explicit BroadPhase(bool finds_pairs = true) : finds_pairs_(finds_pairs) {}

    [[nodiscard]] const Proxy& proxy(FixtureId id) const { return proxies_[id]; }
    void insert(FixtureId id, const Proxy& proxy);
    void move(FixtureId id, const Aabb& fat);
    void erase(FixtureId id);
    /// Call it after those three, and before any of the rest.
    void update();

    /// The pairs of the large hash. Those with a member that is no longer `settled` do not count.
    [[nodiscard]] std::span<const FixturePair> settled_pairs() const { return settled_.pairs; }
    [[nodiscard]] bool settled(FixtureId id) const { return tiers_[id] == Tier::settled; }
    /// All the other pairs.
    [[nodiscard]] std::span<const FixturePair> moving_pairs() const { return moving_.pairs; }
    /// These grow when the first list is made anew, when pairs of it cease to count, and when the
    /// second is made anew.
    [[nodiscard]] std::uint64_t rebuilds() const { return rebuilds_; }
    [[nodiscard]] std::uint64_t settled_revision() const { return settled_revision_; }
    [[nodiscard]] std::uint64_t moving_revision() const { return moving_revision_; }

    [[nodiscard]] PairKey key_of(FixturePair pair) const {
        return {PairKey::join(proxies_[pair.a].entity, proxies_[pair.b].entity),
                PairKey::join(proxies_[pair.a].piece, proxies_[pair.b].piece)};
    }
    /// What fixtures are sorted by.
    [[nodiscard]] std::uint64_t key_of(FixtureId id) const {
        return PairKey::join(proxies_[id].entity, proxies_[id].piece);
    }

    // These visit in an order that depends on history. See SpatialHash for the limits.

    void each_in(const Aabb& area, std::uint32_t mask, Visit visit) const;
    void each_near(Vec2 point, const float& limit, Visit visit) const;
    void each_along(const Ray& ray, const float& limit, Visit visit) const;

private:
    enum class Tier : std::uint8_t { none, settled, moving };

    struct Group {
        std::vector<FixtureId> members;  // By key, as the hash numbers them.
        SpatialHash hash;
        std::vector<FixturePair> pairs;
    };

    void unsettle(FixtureId id);
    void rebuild(Group& group);
    void settle_all();
    void pair_moving_with_settled();
    void sort_members(Group& group) const;
    template <class Search>
    void search_both(Visit visit, const Search& search) const;

    std::vector<Proxy> proxies_;
    std::vector<Tier> tiers_;
    Group settled_;
    Group moving_;
    bool finds_pairs_;
    bool stale_ = false;
    bool members_changed_ = false;
    std::size_t effort_ = 0;  // Spent on the small hash since the large one was built.
    std::uint64_t rebuilds_ = 0;
    std::uint64_t settled_revision_ = 0;
    std::uint64_t moving_revision_ = 0;
};

}  // namespace loam::physics
