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

/// Whether the later command makes the earlier one count for nothing.
bool supersedes(AnyRef later, AnyRef earlier) {
    if (later.type != earlier.type) return false;
    if (const auto* const field = later.find<SetField>()) {
        const SetField& before = *earlier.find<SetField>();
        return field->entity == before.entity && field->type == before.type &&
               field->path == before.path;
    }
    const auto* const data = later.find<SetData>();
    return data != nullptr && data->file == earlier.find<SetData>()->file &&
           data->path == earlier.find<SetData>()->path;
}

}  // namespace

bool LoopedStretch::take_edits(const AnyList& commands) {
    if (std::ranges::none_of(commands, is_lasting_edit)) return false;
    const InputLog before = std::exchange(input.inputs(), {});
    InputFrame frame;
    before.play(0, frame);
    // Dragging a number sends an edit in every frame.
    for (const AnyRef earlier : std::exchange(frame.commands, {}))
        if (std::ranges::none_of(commands,
                                 [&](AnyRef later) { return supersedes(later, earlier); }))
            frame.commands.push(earlier);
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
