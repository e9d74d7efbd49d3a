#include "state_parts.hpp"

#include <algorithm>

namespace loam::detail {

PartHashes parts_of(const Simulation& simulation) {
    PartHashes parts;
    simulation.each_part([&](const StatePart& part, std::uint64_t hash) { parts[part] += hash; });
    return parts;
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
