#include "looped_stretch.hpp"

#include "apply_edits.hpp"

#include <loam/sim/edits.hpp>

#include <algorithm>
#include <utility>

namespace loam::detail {
namespace {

bool is_lasting_edit(AnyRef command) {
    return is_edit(command) && command.find<StandStill>() == nullptr;
}

/// Dragging a number sends an edit in every frame, and only the last one counts.
bool is_set_again(AnyRef earlier, const AnyList& commands) {
    const auto* const before = earlier.find<SetField>();
    return before != nullptr && std::ranges::any_of(commands, [&](AnyRef command) {
               const auto* const after = command.find<SetField>();
               return after != nullptr && after->entity == before->entity &&
                      after->type == before->type && after->path == before->path;
           });
}

}  // namespace

bool LoopedStretch::take_edits(const AnyList& commands) {
    if (std::ranges::none_of(commands, is_lasting_edit)) return false;
    const InputLog before = std::exchange(input.inputs(), {});
    InputFrame frame;
    before.play(0, frame);
    for (const AnyRef earlier : std::exchange(frame.commands, {}))
        if (!is_set_again(earlier, commands)) frame.commands.push(earlier);
    for (const AnyRef command : commands)
        if (is_lasting_edit(command)) frame.commands.push(command);
    input.record(frame);
    for (std::uint64_t tick = 1; tick < before.ticks(); ++tick) {
        before.play(tick, frame);
        input.record(frame);
    }
    ++range.revision;
    return true;
}

}  // namespace loam::detail
