#include "slot_keeper.hpp"

#include <loam/core/log.hpp>
#include <loam/platform/user_files.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// Those among the frame's commands and the simulation's cues.
std::vector<SlotUsed> slot_requests(const InputFrame& frame, Playthrough& playthrough) {
    std::vector<SlotUsed> requests;
    if (playthrough.is_replay()) return requests;
    const auto note = [&](AnyRef message) {
        if (const auto* request = message.find<SaveGame>())
            requests.push_back({request->slot, false});
        if (const auto* request = message.find<LoadGame>())
            requests.push_back({request->slot, true});
    };
    for (const AnyRef command : frame.commands) note(command);
    for (const AnyRef cue : playthrough.simulation().cues()) note(cue);
    return requests;
}

bool is_slot_answer(AnyRef command) {
    return command.find<SlotUsed>() != nullptr;
}

}  // namespace

Result<> SlotKeeper::save(std::string_view slot) const {
    return slots.path_of(slot)
        .and_then([&](const std::string& /*path*/) { return playthrough.save(); })
        .and_then([&](const Bytes& save) { return slots.write(slot, save); })
        .map([&] { played_since_slot = false; });
}

Result<> SlotKeeper::load(std::string_view slot) const {
    return slots.read(slot)
        .and_then([&](const Bytes& save) { return playthrough.load(save, *slots.path_of(slot)); })
        .map([&] { played_since_slot = false; });
}

void SlotKeeper::after_start() const {
    answer(slot_requests({}, playthrough));
}

void SlotKeeper::after_tick() const {
    if (playthrough.listens_to_devices() &&
        (!next_input.actions.empty() || !std::ranges::all_of(next_input.commands, is_slot_answer)))
        played_since_slot = true;
    // Gathered first, since a load does away with the cues.
    const std::vector<SlotUsed> requests = slot_requests(next_input, playthrough);
    next_input.clear();
    answer(requests);
}

void SlotKeeper::answer(const std::vector<SlotUsed>& requests) const {
    for (const SlotUsed& request : requests) {
        const auto send = [keeper = *this, request](const Result<>& done) {
            const std::string error = done ? "" : done.error().message;
            // A run without a player is meant to store nothing.
            if (!done && keeper.slots.available()) log_error("{}", error);
            keeper.next_input.send(SlotUsed{request.slot, request.loaded, error});
        };
        const Result<> done = request.loaded ? load(request.slot) : save(request.slot);
        if (done && !request.loaded)
            commit_user_files({}, send);
        else
            send(done);
    }
}

void SlotKeeper::drop_answers(InputFrame& frame) {
    for (const AnyRef command : std::exchange(frame.commands, {}))
        if (!is_slot_answer(command)) frame.commands.push(command);
}

std::string reply_to_save(const std::string& path) {
    if (!commits_take_time()) return format_text("saved {}", path);
    commit_user_files({}, [path](const Result<>& stored) {
        if (!stored) return log_error("save: {} was not saved: {}", path, stored.error().message);
        log_info("saved {}", path);
        fmt::println("saved {}", path);
    });
    return format_text("saving {}", path);
}

}  // namespace loam::detail
