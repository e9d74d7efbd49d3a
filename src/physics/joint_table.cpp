#include "joint_table.hpp"

#include "joint_recipes.hpp"

#include <loam/ecs/transform.hpp>

namespace loam::physics {
namespace {

/// Why the entity is no body, for a complaint. It is empty for one that is only switched off.
std::string_view lack_of_body(const World& world, Entity entity) {
    if (!world.alive(entity))
        return "it names an entity that is dead, and so holds nothing; destroy a joint with its "
               "bodies, or make it the child of one";
    return world.active(entity) ? "it names an entity that is no body; give that a RigidBody, or "
                                  "if it is one shape of a body, name the body"
                                : "";
}

}  // namespace

void JointTable::watch(World& world) {
    world.watch<Joint>();
    []<class... Kind>(World& watcher, detail::TypeList<Kind...>) {
        (watcher.watch<Kind>(), ...);
    }(world, JointKinds{});
}

void JointTable::follow(World& world, BodyTable& table, float meter, Complaints& complaints) {
    if (table.all_edited) {
        noted_.clear();
        for (const JointRecord& joint : joints)
            if (joint.entity && !(world.has<Joint>(joint.entity) && world.active(joint.entity)))
                note(joint.entity);
        for (const Entity entity : world.query<Entity, With<Joint>>()) note(entity);
    } else {
        [&]<class... Kind>(detail::TypeList<Kind...>) {
            for (const Entity entity :
                 world.query<Entity, Changed<Joint, Kind...>, With<Joint>>().since(checkpoint_))
                note(entity);
        }(JointKinds{});
        noted_.insert(noted_.end(), waiting_.begin(), waiting_.end());
        for (const Entity body : table.edited)
            if (!ends_.empty() && table.find(body) == nullptr)
                for (const End& end : ends_at(body)) note(joints[end.joint].entity);
    }
    waiting_.clear();
    for (const Entity entity : noted_) read(world, table, entity, meter, complaints);
    noted_.clear();
    std::ranges::sort(waiting_);
    waiting_.erase(std::ranges::unique(waiting_).begin(), waiting_.end());
    if (std::exchange(listed_revision_, revision) != revision) list_ends();
}

void JointTable::read(World& world, BodyTable& table, Entity entity, float meter,
                      Complaints& complaints) {
    // What has that index now may be another entity.
    entity = world.entity_at(entity.index) ? world.entity_at(entity.index) : entity;
    const Joint* const joint = world.find<const Joint>(entity);
    if (joint == nullptr || joint->broken || !world.active(entity))
        return store(table, entity, nullptr);

    const Entity b = joint->b ? joint->b : entity;
    for (const Entity end : {joint->a, b}) {
        if (!end || table.find(end) != nullptr) continue;
        if (const std::string_view lack = lack_of_body(world, end); !lack.empty())
            complaints.add(world, entity, "Joint", lack);
        if (world.alive(end)) waiting_.push_back(entity);
        return store(table, entity, nullptr);
    }

    JointRecord record{.entity = entity, .a = joint->a, .b = b};
    const std::string_view flaw = fill_in_joint(
        world, record, joint->a ? *table.find(joint->a) : world_body, *table.find(b), meter);
    if (!flaw.empty()) complaints.add(world, entity, "Joint", flaw);
    store(table, entity, flaw.empty() ? &record : nullptr);
}

void JointTable::store(BodyTable& table, Entity entity, const JointRecord* record) {
    if (entity.index >= joint_of_.size()) joint_of_.resize(entity.index + 1, no_id);
    std::uint32_t& id = joint_of_[entity.index];
    if (id == no_id && record == nullptr) return;
    if (id == no_id) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(joints.size()));
            joints.emplace_back();
        }
        id = free_.back();
        free_.pop_back();
    }
    JointRecord& kept = joints[id];
    const auto note_bodies = [&] {
        if (!table.all_edited) table.edited.insert(table.edited.end(), {kept.a, kept.b});
    };
    note_bodies();
    if (record == nullptr || record->entity != kept.entity || record->a != kept.a ||
        record->b != kept.b || record->collide != kept.collide)
        ++revision;
    kept = record != nullptr ? *record : JointRecord{};
    note_bodies();
    if (record == nullptr) free_.push_back(std::exchange(id, no_id));
}

/// By a counting sort.
void JointTable::list_ends() {
    order_.clear();
    std::uint32_t most = 0;
    for (const std::uint32_t id : joint_of_) {
        if (id == no_id) continue;
        order_.push_back(id);
        most = std::max({most, joints[id].a.index, joints[id].b.index});
    }
    const auto each_end = [&](const auto& visit) {
        for (const std::uint32_t id : order_) {
            if (joints[id].a) visit(End{joints[id].a, joints[id].b, id});
            visit(End{joints[id].b, joints[id].a, id});
        }
    };
    first_ends_.assign(most + 3, 0);
    each_end([&](const End& end) { ++first_ends_[end.body.index + 2]; });
    std::uint32_t sum = 0;
    for (std::uint32_t& first : first_ends_) first = sum += first;
    ends_.resize(sum);
    each_end([&](const End& end) { ends_[first_ends_[end.body.index + 1]++] = end; });
}

std::span<const JointTable::End> JointTable::ends_at(Entity body) const {
    if (!body || std::size_t{body.index} + 1 >= first_ends_.size()) return {};
    return std::span(ends_).subspan(first_ends_[body.index],
                                    first_ends_[body.index + 1] - first_ends_[body.index]);
}

bool JointTable::parts(Entity first, Entity second) const {
    if (ends_.empty()) return false;
    if (ends_at(second).size() < ends_at(first).size()) std::swap(first, second);
    return std::ranges::any_of(ends_at(first), [&](const End& end) {
        return end.other == second && !joints[end.joint].collide;
    });
}

}  // namespace loam::physics
