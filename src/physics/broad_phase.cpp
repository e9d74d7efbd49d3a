#include "broad_phase.hpp"

namespace loam::physics {

void BroadPhase::insert(FixtureId id, const Proxy& proxy) {
    if (id >= proxies_.size()) {
        proxies_.resize(id + 1);
        tiers_.resize(id + 1);
    }
    proxies_[id] = proxy;
    members_changed_ = true;
    unsettle(id);
}

void BroadPhase::move(FixtureId id, const Aabb& fat) {
    proxies_[id].fat = fat;
    unsettle(id);
}

void BroadPhase::erase(FixtureId id) {
    if (settled(id)) ++settled_revision_;
    tiers_[id] = Tier::none;
    stale_ = members_changed_ = true;
}

void BroadPhase::unsettle(FixtureId id) {
    stale_ = true;
    if (settled(id)) ++settled_revision_;
    if (std::exchange(tiers_[id], Tier::moving) != Tier::moving) moving_.members.push_back(id);
}

void BroadPhase::update() {
    if (!std::exchange(stale_, false)) return;
    ++moving_revision_;
    // A moving proxy searches the large hash too, which makes it about this much dearer.
    constexpr std::size_t cost_of_moving = 4;
    effort_ += cost_of_moving * moving_.members.size() + 1;
    if (effort_ > settled_.members.size()) return settle_all();

    std::erase_if(moving_.members, [&](FixtureId id) { return tiers_[id] != Tier::moving; });
    sort_members(moving_);
    rebuild(moving_);
    if (finds_pairs_) pair_moving_with_settled();
}

void BroadPhase::sort_members(Group& group) const {
    std::ranges::sort(group.members, {}, [&](FixtureId id) { return key_of(id); });
    // An id that was erased and used again may be listed twice.
    group.members.erase(std::ranges::unique(group.members).begin(), group.members.end());
}

void BroadPhase::settle_all() {
    if (std::exchange(members_changed_, false)) {
        settled_.members.clear();
        for (FixtureId id = 0; id < tiers_.size(); ++id)
            if (tiers_[id] != Tier::none) settled_.members.push_back(id);
        sort_members(settled_);
    }
    for (const FixtureId id : settled_.members) tiers_[id] = Tier::settled;
    rebuild(settled_);
    moving_.members.clear();
    rebuild(moving_);
    effort_ = 0;
    ++rebuilds_;
}

void BroadPhase::rebuild(Group& group) {
    group.hash.clear();
    bool has_pieces = false;
    bool any_meets = false;
    for (const FixtureId id : group.members) {
        const Proxy& proxy = proxies_[id];
        group.hash.add(proxy.fat.hull(), proxy.layers.layer, proxy.layers.mask);
        has_pieces = has_pieces || proxy.piece > 0;
        any_meets = any_meets || proxy.layers.mask != 0;
    }
    group.hash.build();
    group.pairs.clear();
    if (!finds_pairs_ || !any_meets) return;
    for (const HullPair& pair : group.hash.find_pairs())
        group.pairs.push_back({group.members[pair.a], group.members[pair.b]});
    if (!has_pieces) return;

    // The hash has sorted them by the first's piece before the second's entity.
    std::erase_if(group.pairs, [&](FixturePair pair) {
        return proxies_[pair.a].entity == proxies_[pair.b].entity;
    });
    for (auto first = group.pairs.begin(); first != group.pairs.end();) {
        const auto end = std::find_if(first, group.pairs.end(), [&](FixturePair pair) {
            return proxies_[pair.a].entity != proxies_[first->a].entity;
        });
        if (first->a != (end - 1)->a)
            std::ranges::sort(first, end, {}, [&](FixturePair pair) { return key_of(pair); });
        first = end;
    }
}

void BroadPhase::pair_moving_with_settled() {
    for (const FixtureId id : moving_.members) {
        const Proxy& proxy = proxies_[id];
        const auto pair_with = [&](SpatialHash::Id place) {
            const FixtureId other = settled_.members[place];
            const Proxy& its = proxies_[other];
            if (!settled(other) || !its.layers.meets(proxy.layers) || its.entity == proxy.entity)
                return;
            moving_.pairs.push_back(proxy.entity < its.entity ? FixturePair{id, other}
                                                              : FixturePair{other, id});
        };
        settled_.hash.each_in(proxy.fat.hull(), pair_with, proxy.layers.mask);
    }
    std::ranges::sort(moving_.pairs, {}, [&](FixturePair pair) { return key_of(pair); });
}

template <class Search>
void BroadPhase::search_both(Visit visit, const Search& search) const {
    search(settled_.hash, [&](SpatialHash::Id place) {
        if (const FixtureId id = settled_.members[place]; settled(id)) visit(id);
    });
    search(moving_.hash, [&](SpatialHash::Id place) { visit(moving_.members[place]); });
}

void BroadPhase::each_in(const Aabb& area, std::uint32_t mask, Visit visit) const {
    search_both(visit, [&](const SpatialHash& hash, const auto& found) {
        hash.each_in(area.hull(), found, mask);
    });
}

void BroadPhase::each_near(Vec2 point, const float& limit, Visit visit) const {
    search_both(visit, [&](const SpatialHash& hash, const auto& found) {
        hash.each_near(point, limit, found);
    });
}

void BroadPhase::each_along(const Ray& ray, const float& limit, Visit visit) const {
    search_both(visit, [&](const SpatialHash& hash, const auto& found) {
        hash.each_along(ray, limit, found);
    });
}

}  // namespace loam::physics
