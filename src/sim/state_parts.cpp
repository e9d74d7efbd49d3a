#include "state_parts.hpp"

#include <loam/ecs/detail/version_1.hpp>

#include <algorithm>
#include <utility>

namespace loam::detail {
namespace {

constexpr std::string_view system_lead = "the system ";

/// A part's name is "the", its role, and the name of its type if it has one.
std::string with_type_of_today(const std::string& part, const World& world) {
    const std::size_t start = part.find(' ', part.find(' ') + 1) + 1;
    const std::string_view old = std::string_view(part).substr(start);
    const auto& types = world.types();
    if (start == 0 || std::ranges::count(types, old, &TypeInfo::name) > 0) return part;
    const auto renamed =
        std::ranges::find_if(types, [&](const TypeInfo* type) { return type->was_called(old); });
    return renamed != types.end() ? part.substr(0, start) + (*renamed)->name : part;
}

}  // namespace

PartHashes parts_of(const Simulation& simulation) {
    PartHashes parts;
    simulation.each_part([&](const StatePart& part, std::uint64_t hash) { parts[part] += hash; });
    return parts;
}

void align_with_version_1(PartHashes& recorded, PartHashes& now, const Simulation& simulation) {
    std::erase_if(now, [](const auto& each) { return each.first.name.starts_with(system_lead); });
    for (const auto& [old, hash] : std::exchange(recorded, {})) {
        StatePart part = old;
        if (old.name.starts_with(system_lead)) {
            const std::string_view name = std::string_view(old.name).substr(system_lead.size());
            const auto hash_now = Version1::hash_of(simulation.schedule(), name);
            if (!hash_now) continue;
            part.name = format_text("{}{}", system_lead, Version1::name_today(name));
            now[part] = *hash_now;
        } else {
            part.name = with_type_of_today(old.name, simulation.world());
        }
        recorded[part] = hash;
    }
}

PartHashes changes_between(const PartHashes& before, const PartHashes& after) {
    PartHashes changes;
    std::ranges::set_difference(after, before, std::inserter(changes, changes.end()));
    for (const auto& [part, hash] : before)
        if (!after.contains(part)) changes[part] = 0;
    return changes;
}

std::string list_differences(const PartHashes& one, const PartHashes& other) {
    constexpr std::size_t most_named = 8;
    const PartHashes changes = changes_between(one, other);
    std::vector<std::string> names;
    for (auto first = changes.begin(); first != changes.end();) {
        const std::string& name = first->first.name;
        const auto end = std::find_if(first, changes.end(),
                                      [&](const auto& each) { return each.first.name != name; });
        const auto chunk =
            std::find_if(first, end, [](const auto& each) { return each.first.grid > 0; });
        const auto more = std::distance(chunk, end) - 1;
        names.push_back(chunk == end
                            ? name
                            : format_text("the chunk at ({}, {}){} of {}", chunk->first.x,
                                          chunk->first.y,
                                          more > 0 ? format_text(" and {} more", more) : "", name));
        first = end;
    }
    if (names.empty()) return "the ids of entities to come";
    if (names.size() > most_named) {
        names[most_named - 1] = format_text("{} other parts", names.size() - most_named + 1);
        names.resize(most_named);
    }
    std::string list = names.front();
    for (std::size_t index = 1; index < names.size(); ++index)
        list += (index + 1 < names.size() ? ", " : " and ") + names[index];
    return list;
}

}  // namespace loam::detail
