#include "fixture_search.hpp"

namespace loam::physics {

void each_fixture_in(const BodyTable& table, const Aabb& area, std::uint32_t mask,
                     BroadPhase::Visit visit) {
    // A stack, on which each search that is under way has its stretch.
    thread_local std::vector<FixtureId> found;
    const std::size_t first = found.size();
    table.broad_phase.each_in(area, mask, [&](FixtureId id) {
        if (table.fixtures[id].bounds.touches(area)) found.push_back(id);
    });
    std::ranges::sort(std::span(found).subspan(first), {},
                      [&](FixtureId id) { return table.broad_phase.key_of(id); });
    for (std::size_t next = first, end = found.size(); next < end; ++next) visit(found[next]);
    found.resize(first);
}

}  // namespace loam::physics
