#include "islands.hpp"

#include "sleep_signature.hpp"

#include <bit>
#include <numeric>

namespace loam::physics {
namespace {

constexpr float time_to_sleep = 0.5F;

std::pair<std::uint32_t, Entity> place_in_order(const Sleeper& sleeper) {
    return {sleeper.island, sleeper.entity};
}

bool is_unchanged(const PhysicsStep& step, const Sleeper& sleeper) {
    const BodyRecord* const body = step.table.find(sleeper.entity);
    return body != nullptr && body->is_dynamic() && signature_of(step, *body) == sleeper.signature;
}

}  // namespace

void Islands::set_bed(Entity entity, std::uint32_t island) {
    if (entity.index >= beds_.size()) beds_.resize(entity.index + 1);
    beds_[entity.index] = {entity, island};
}

void Islands::review(const PhysicsStep& step) {
    BodyTable& table = step.table;
    const std::uint64_t settings = signature_of(step.settings);
    if (std::exchange(step.state.settings, settings) != settings)
        for (const Sleeper& sleeper : step.state.sleepers) waking_.push_back(sleeper.island);

    suspects_.clear();
    const auto suspect = [&](Entity entity) {
        if (island_of(entity) != 0) suspects_.push_back(entity);
    };
    if (table.all_edited) {
        read_all(step);
    } else {
        for (const Entity entity : table.edited) {
            update_activity(step, entity);
            suspect(entity);
            for (const JointTable::End& end : step.joints.ends_at(entity)) suspect(end.other);
        }
        for (const Aabb& area : step.state.sleepers.empty() ? std::span<Aabb>() : table.disturbed)
            table.broad_phase.each_in(
                area.grown(step.tolerances.speculative), all_layers,
                [&](FixtureId id) { suspect(table.bodies[table.fixtures[id].body].entity); });
    }
    std::ranges::sort(suspects_);
    suspects_.erase(std::ranges::unique(suspects_).begin(), suspects_.end());
    for (const Entity entity : suspects_) check(step, entity);
    check_cells(step);
    table.edited.clear();
    table.disturbed.clear();
    table.all_edited = false;
}

void Islands::read_all(const PhysicsStep& step) {
    std::ranges::fill(beds_, Bed{});
    for (const Sleeper& sleeper : step.state.sleepers) {
        if (step.table.find(sleeper.entity) != nullptr) set_bed(sleeper.entity, sleeper.island);
        if (!is_unchanged(step, sleeper)) waking_.push_back(sleeper.island);
    }
    // With the same bodies as before, those that moved are among these.
    if (table_revision_ != step.table.revision) std::ranges::fill(moving_, 0);
    for (const BodyRecord& body : step.table.bodies)
        if (body.entity) update_activity(step, body.entity);
    on_cells_is_stale_ = true;
}

void Islands::check(const PhysicsStep& step, Entity entity) {
    const std::vector<Sleeper>& sleepers = step.state.sleepers;
    const std::uint32_t island = island_of(entity);
    const auto found =
        std::ranges::lower_bound(sleepers, std::pair(island, entity), {}, place_in_order);
    if (found == sleepers.end() || !is_unchanged(step, *found)) waking_.push_back(island);
}

// Grids do not tell what has changed in them.
void Islands::check_cells(const PhysicsStep& step) {
    const std::vector<Sleeper>& sleepers = step.state.sleepers;
    if (std::exchange(on_cells_is_stale_, false)) {
        on_cells_.clear();
        for (std::uint32_t place = 0; place < sleepers.size(); ++place)
            if (sleepers[place].cells != 0) on_cells_.push_back(place);
    }
    // Those that no cell holds up can wait a moment, and so take turns.
    constexpr std::uint64_t turns = 16;
    const std::uint64_t now = step.world.resource<Time>().step;
    for (const std::uint32_t place : on_cells_) {
        const Sleeper& sleeper = sleepers[place];
        if (!sleeper.rests_on_cells && (now + sleeper.entity.index) % turns != 0) continue;
        const BodyRecord* const body = step.table.find(sleeper.entity);
        if (body == nullptr || signature_of_cells(step, *body) != sleeper.cells)
            waking_.push_back(sleeper.island);
    }
}

void Islands::update_activity(const PhysicsStep& step, Entity entity) {
    const BodyRecord* const body = step.table.find(step.world.entity_at(entity.index));
    bool moves = false;
    if (body != nullptr && body->is_dynamic())
        moves = island_of(body->entity) == 0;
    else if (body != nullptr && body->mobility != Mobility::fixed)
        moves = body->rigid.velocity != Vec2{} || body->rigid.angular_velocity != 0 ||
                body->is_pushed();

    const std::size_t word = entity.index / 64;
    const std::uint64_t bit = std::uint64_t{1} << (entity.index % 64);
    if (moves == (word < moving_.size() && (moving_[word] & bit) != 0)) return;
    if (word >= moving_.size()) moving_.resize(word + 1);
    moving_[word] ^= bit;
    slots_are_stale_ = true;
}

void Islands::wake(const BodyRecord& body) {
    if (const std::uint32_t island = island_of(body.entity)) waking_.push_back(island);
}

void Islands::update(const PhysicsStep& step) {
    if (std::exchange(table_revision_, step.table.revision) != step.table.revision)
        slots_are_stale_ = true;
    do {
        if (!waking_.empty()) wake_islands(step);
        const bool joints_changed =
            std::exchange(joints_revision_, step.joints.revision) != step.joints.revision;
        if (!slots_are_stale_ && !joints_changed) return;
        if (std::exchange(slots_are_stale_, false)) give_slots(step);
        list_joints(step);
    } while (!waking_.empty());
}

void Islands::wake_islands(const PhysicsStep& step) {
    std::ranges::sort(waking_);
    const auto wakes = [&](std::uint32_t island) {
        return std::ranges::binary_search(waking_, island);
    };
    PhysicsState& state = step.state;
    std::erase_if(state.sleepers, [&](const Sleeper& sleeper) {
        if (!wakes(sleeper.island)) return false;
        if (island_of(sleeper.entity) != 0) set_bed(sleeper.entity, 0);
        if (BodyRecord* const body = step.table.find(sleeper.entity)) {
            if (body->is_dynamic()) body->rigid.rest_time = 0;
            update_activity(step, sleeper.entity);
        }
        return true;
    });
    on_cells_is_stale_ = true;

    roused_.clear();
    std::erase_if(state.sleeping_contacts, [&](const ContactState& contact) {
        if (!wakes(contact.island)) return false;
        roused_.push_back(contact);
        return true;
    });
    std::ranges::sort(roused_, {}, [](const ContactState& contact) {
        return std::pair(contact.key(), contact.impulses);
    });
    merged_.resize(state.contacts.size() + roused_.size());
    std::ranges::merge(state.contacts, roused_, merged_.begin(), {}, &ContactState::key,
                       &ContactState::key);
    state.contacts = merged_;
    waking_.clear();
}

void Islands::give_slots(const PhysicsStep& step) {
    BodyTable& table = step.table;
    const auto give = [&](BodyRecord& body, std::uint32_t slot) {
        body.slot = slot;
        for (FixtureId id = body.first_fixture; id != no_id; id = table.fixtures[id].next)
            table.fixtures[id].slot = slot;
    };
    for (const BodyId id : active_.ids) give(table.bodies[id], 0);
    active_.ids.clear();
    active_.rigid.clear();
    const auto add_all = [&](bool dynamic) {
        for (std::size_t word = 0; word < moving_.size(); ++word) {
            for (std::uint64_t bits = moving_[word]; bits != 0; bits &= bits - 1) {
                BodyRecord* const body =
                    table.find(step.world.entity_at(word * 64 + std::countr_zero(bits)));
                if (body == nullptr || body->is_dynamic() != dynamic) continue;
                active_.ids.push_back(table.id_of(*body));
                if (body->is_rigid) active_.rigid.push_back(body->entity);
                give(*body, active_.size());
            }
        }
    };
    add_all(/*dynamic=*/true);
    active_.dynamic = active_.size();
    add_all(/*dynamic=*/false);
    ++active_.revision;
}

void Islands::list_joints(const PhysicsStep& step) {
    joints_.clear();
    for (const std::uint32_t id : step.joints.order()) {
        JointRecord& joint = step.joints.joints[id];
        const BodyRecord* const a = joint.a ? step.table.find(joint.a) : &world_body;
        const BodyRecord* const b = step.table.find(joint.b);
        if (a == nullptr || b == nullptr || (a->slot == 0 && b->slot == 0)) continue;
        wake(*a);
        wake(*b);
        if (a->is_dynamic() || b->is_dynamic()) joints_.push_back({&joint, a, b, joint.entity});
    }
}

std::uint32_t Islands::root_of(std::uint32_t slot) {
    while (parents_[slot] != slot) slot = parents_[slot] = parents_[parents_[slot]];
    return slot;
}

void Islands::link(std::uint32_t a, std::uint32_t b) {
    if (a == 0 || b == 0) return;
    const std::uint32_t first = root_of(a);
    const std::uint32_t second = root_of(b);
    parents_[std::max(first, second)] = std::min(first, second);
}

void Islands::put_to_sleep(const PhysicsStep& step, const NarrowPhase& contacts) {
    fallen_asleep_.clear();
    if (!step.settings.sleep) return;
    parents_.assign(active_.size() + 1, 0);
    bool any_rests = false;
    for (std::uint32_t slot = 1; slot <= active_.dynamic; ++slot) {
        if (!(step.body_in(slot).rigid.rest_time >= time_to_sleep)) continue;
        parents_[slot] = slot;
        any_rests = true;
    }
    if (!any_rests) return;
    const std::vector<Fixture>& fixtures = step.table.fixtures;
    contacts.each_contact(
        [&](FixturePair pair) { link(fixtures[pair.a].slot, fixtures[pair.b].slot); });
    for (const ActiveJoint& joint : joints_) {
        link(joint.a->slot, joint.b->slot);
        if (joint.joint->drives(step.substep()))
            parents_[root_of(std::max(joint.a->slot, joint.b->slot))] = 0;
    }

    // A root is its island's lowest slot, and so is met first.
    const std::uint32_t earlier = step.state.last_island;
    new_islands_.assign(active_.dynamic + 1, 0);
    for (std::uint32_t slot = 1; slot <= active_.dynamic; ++slot) {
        const std::uint32_t root = root_of(slot);
        if (root == slot) step.state.last_island = std::max(step.state.last_island + 1, 1U);
        new_islands_[slot] = root == slot ? step.state.last_island : new_islands_[root];
    }
    if (step.state.last_island != earlier) store_sleepers(step);
}

void Islands::store_sleepers(const PhysicsStep& step) {
    PhysicsState& state = step.state;
    const std::size_t first_sleeper = state.sleepers.size();
    for (std::uint32_t slot = 1; slot <= active_.dynamic; ++slot) {
        if (new_islands_[slot] == 0) continue;
        BodyRecord& body = step.body_in(slot);
        body.rigid.velocity = {};
        body.rigid.angular_velocity = 0;
        body.rigid.asleep = true;
        state.sleepers.push_back({body.entity, new_islands_[slot], /*rests_on_cells=*/false,
                                  signature_of(step, body), signature_of_cells(step, body)});
        fallen_asleep_.push_back(step.table.id_of(body));
        set_bed(body.entity, new_islands_[slot]);
        update_activity(step, body.entity);
    }
    const std::span<Sleeper> sleepers = std::span(state.sleepers).subspan(first_sleeper);
    std::ranges::sort(sleepers, {}, place_in_order);
    on_cells_is_stale_ = true;

    const auto new_island_of = [&](Entity part) {
        const BodyRecord* const body = step.table.owner_of(part);
        return body != nullptr && active_.is_dynamic(body->slot) ? new_islands_[body->slot] : 0;
    };
    std::erase_if(state.contacts, [&](ContactState contact) {
        const bool with_cells = (contact.flags & contact_flags::with_cells) != 0;
        contact.island =
            std::max(new_island_of(contact.a), with_cells ? 0 : new_island_of(contact.b));
        if (contact.island == 0) return false;
        state.sleeping_contacts.push_back(contact);
        if (!with_cells) return true;
        const BodyRecord& body = *step.table.owner_of(contact.a);
        Sleeper& sleeper = *std::ranges::lower_bound(
            sleepers, std::pair(contact.island, body.entity), {}, place_in_order);
        sleeper.rests_on_cells = true;
        return true;
    });
}

}  // namespace loam::physics
