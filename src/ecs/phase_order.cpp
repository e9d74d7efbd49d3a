#include "phase_order.hpp"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <limits>

namespace loam::detail {

PhasePlace place_of(SystemPhase phase) {
    // Games place their systems by these numbers too, so they stay as they are.
    switch (phase) {
    case SystemPhase::terrain: return {Stage::post_update, -1000};
    case SystemPhase::physics: return {Stage::post_update, -500};
    case SystemPhase::animation: return {Stage::post_update, 50};
    case SystemPhase::transforms: return {Stage::post_update, 100};
    case SystemPhase::contacts: return {Stage::post_update, 200};
    case SystemPhase::camera: return {Stage::post_update, 1000};
    case SystemPhase::menus: return {Stage::draw, -1000};
    case SystemPhase::solid_grids: return {Stage::restore, std::numeric_limits<int>::min()};
    case SystemPhase::broad_phase: return {Stage::restore, -200};
    }
    panic("{} is no SystemPhase", static_cast<int>(phase));
}

Result<> order_among_phases(System& system) {
    constexpr int least = std::numeric_limits<int>::min();
    int lowest = least;
    int highest = std::numeric_limits<int>::max();
    for (const auto& [phase, runs_before] : system.phase_relations) {
        const PhasePlace place = place_of(phase);
        const std::string_view side = runs_before ? "before" : "after";
        // Phases also have systems in Stage::startup, which ready the first frame.
        if (system.stage != place.stage && system.stage != Stage::startup) {
            if (runs_before == (system.stage < place.stage)) continue;
            return fail("system '{}' in Stage::{} cannot run {} the phase {}; add .in(Stage::{})",
                        system.name, stage_name(system.stage), side, magic_enum::enum_name(phase),
                        stage_name(place.stage));
        }
        if (runs_before) {
            highest = std::min(highest, std::max(place.order, least + 1) - 1);
        } else {
            lowest = std::max(lowest, place.order + 1);
        }
        if (lowest > highest)
            return fail("system '{}' cannot run {} the phase {} and keep to its other phases",
                        system.name, side, magic_enum::enum_name(phase));
    }
    system.order = std::clamp(system.order, lowest, highest);
    return {};
}

}  // namespace loam::detail
