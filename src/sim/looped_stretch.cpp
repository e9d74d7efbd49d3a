#include "looped_stretch.hpp"

#include "apply_edits.hpp"

#include <loam/sim/edits.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace loam::detail {
namespace {

bool is_lasting_edit(AnyRef command) {
    return is_edit(command) && command.find<StandStill>() == nullptr;
}

/// What a SetField or a RestoreField changes.
struct EditedField {
    Entity entity;
    const TypeInfo* type;
    std::string_view path;
};

std::optional<EditedField> edited_field(AnyRef command) {
    const auto of = [](const auto& edit) -> std::optional<EditedField> {
        const TypeInfo* const type = find_type(edit.type).value_or(nullptr);
        if (type == nullptr) return std::nullopt;
        return EditedField{edit.entity, type, edit.path};
    };
    if (const auto* const set = command.find<SetField>()) return of(*set);
    // One of a whole component may be what adds it.
    const auto* const restore = command.find<RestoreField>();
    return restore != nullptr && !restore->path.empty() ? of(*restore) : std::nullopt;
}

/// Whether the later command makes the earlier one count for nothing.
bool supersedes(AnyRef later, AnyRef earlier) {
    if (const std::optional<EditedField> before = edited_field(earlier)) {
        const std::optional<EditedField> field = edited_field(later);
        return field && field->entity == before->entity && field->type == before->type &&
               is_within(before->path, field->path);
    }
    const auto* const data = later.find<SetData>();
    const auto* const before = earlier.find<SetData>();
    return data != nullptr && before != nullptr && data->file == before->file &&
           data->path == before->path;
}

/// Dragging a number sends an edit in every frame, and one from the middle of the stretch would
/// take the new one back in every lap.
void drop_superseded(InputFrame& frame, const AnyList& commands) {
    for (const AnyRef earlier : std::exchange(frame.commands, {}))
        if (std::ranges::none_of(commands,
                                 [&](AnyRef later) { return supersedes(later, earlier); }))
            frame.commands.push(earlier);
}

}  // namespace

bool LoopedStretch::take_edits(const AnyList& commands) {
    if (std::ranges::none_of(commands, is_lasting_edit)) return false;
    const InputLog before = std::exchange(input.inputs(), {});
    InputFrame frame;
    for (std::uint64_t tick = 0; tick < before.ticks(); ++tick) {
        before.play(tick, frame);
        drop_superseded(frame, commands);
        for (const AnyRef command : commands)
            if (tick == 0 && is_lasting_edit(command)) frame.commands.push(command);
        input.record(frame);
    }
    ++range.revision;
    return true;
}

InputFrame LoopedStretch::edits_alone() const {
    InputFrame first;
    input.play(0, first);
    InputFrame frame;
    for (const AnyRef command : first.commands)
        if (is_lasting_edit(command) && command.find<SwitchScene>() == nullptr)
            frame.commands.push(command);
    frame.send(StandStill{.place_children = true});
    return frame;
}

}  // namespace loam::detail
