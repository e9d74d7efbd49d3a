#include "slot_keeper.hpp"

#include <loam/core/log.hpp>

namespace loam::detail {

Result<> SlotKeeper::save(std::string_view slot) const {
    return slots.path_of(slot)
        .and_then([&](const std::string& /*path*/) { return playthrough.save(); })
        .and_then([&](const Bytes& save) { return slots.write(slot, save); });
}

Result<> SlotKeeper::load(std::string_view slot) const {
    return slots.read(slot).and_then(
        [&](const Bytes& save) { return playthrough.load(save, *slots.path_of(slot)); });
}

void SlotKeeper::answer_requests(InputFrame& frame) const {
    // Gathered first, since a load does away with the cues.
    std::vector<SlotUsed> requests;
    const auto note = [&](AnyRef message) {
        if (const auto* request = message.find<SaveGame>())
            requests.push_back({request->slot, false});
        if (const auto* request = message.find<LoadGame>())
            requests.push_back({request->slot, true});
    };
    if (!playthrough.is_replay()) {
        for (const AnyRef command : frame.commands) note(command);
        for (const AnyRef cue : playthrough.simulation().cues()) note(cue);
    }
    frame.clear();
    for (SlotUsed& request : requests) {
        if (const Result<> done = request.loaded ? load(request.slot) : save(request.slot); !done) {
            request.error = done.error().message;
            // A run without a player is meant to store nothing.
            if (slots.available()) log_error("{}", request.error);
        }
        frame.send(request);
    }
}

void SlotKeeper::drop_answers(InputFrame& frame) {
    for (const AnyRef command : std::exchange(frame.commands, {}))
        if (command.find<SlotUsed>() == nullptr) frame.commands.push(command);
}

}  // namespace loam::detail
