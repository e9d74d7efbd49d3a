#include "candidates.hpp"

namespace loam::physics {

Candidates::List* Candidates::list_for(const BodyTable& table, const JointTable& joints,
                                       FixturePair pair) {
    const Fixture& a = table.fixtures[pair.a];
    const Fixture& b = table.fixtures[pair.b];
    if (a.body == b.body) return nullptr;
    if (a.trigger || b.trigger ||
        (a.mobility != Mobility::dynamic && b.mobility != Mobility::dynamic))
        return table.bodies[a.body].held || table.bodies[b.body].held ? &overlapping_ : nullptr;
    if (a.slot == 0 && b.slot == 0) return nullptr;
    if (a.form == FixtureForm::segment && b.form == FixtureForm::segment) return nullptr;
    if (a.is_grouped && table.bodies[a.body].is_grouped_with(table.bodies[b.body])) return nullptr;
    const bool parted = !joints.order().empty() &&
                        joints.parts(table.bodies[a.body].entity, table.bodies[b.body].entity);
    return parted ? nullptr : &solid_;
}

void Candidates::update(const BodyTable& table, const JointTable& joints, std::uint64_t activity) {
    const BroadPhase& broad = table.broad_phase;
    const std::uint64_t whole = broad.rebuilds() + table.revision + joints.revision + activity;
    const std::uint64_t moving = whole + broad.moving_revision();
    if (std::exchange(moving_revision_, moving) == moving) return;

    const auto is_void = [&](FixturePair pair) {
        return !broad.settled(pair.a) || !broad.settled(pair.b);
    };
    const bool some_have_left =
        std::exchange(settled_revision_, broad.settled_revision()) != broad.settled_revision();
    if (std::exchange(whole_revision_, whole) != whole) {
        solid_.settled.clear();
        overlapping_.settled.clear();
        for (const FixturePair pair : broad.settled_pairs())
            if (List* const list = is_void(pair) ? nullptr : list_for(table, joints, pair))
                list->settled.push_back(pair);
    } else if (some_have_left) {
        std::erase_if(solid_.settled, is_void);
        std::erase_if(overlapping_.settled, is_void);
    }
    solid_.moving.clear();
    overlapping_.moving.clear();
    for (const FixturePair pair : broad.moving_pairs())
        if (List* const list = list_for(table, joints, pair)) list->moving.push_back(pair);

    const auto key_of = [&](FixturePair pair) { return broad.key_of(pair); };
    for (List* const list : {&solid_, &overlapping_}) {
        if (list->moving.empty()) continue;
        // The moving ones are few, so this copies the stretches between them.
        list->merged.clear();
        auto next = list->settled.begin();
        for (const FixturePair pair : list->moving) {
            std::ptrdiff_t reach = 1;
            while (reach < list->settled.end() - next && key_of(next[reach]) < key_of(pair))
                reach *= 2;
            const auto end = std::ranges::lower_bound(
                next, next + std::min(reach, list->settled.end() - next), key_of(pair), {}, key_of);
            list->merged.insert(list->merged.end(), std::exchange(next, end), end);
            list->merged.push_back(pair);
        }
        list->merged.insert(list->merged.end(), next, list->settled.end());
    }
}

}  // namespace loam::physics
