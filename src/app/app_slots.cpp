// How an App saves its session into slots, and loads it from them.

#include "app_state.hpp"
#include "stored_arguments.hpp"

#include <loam/core/log.hpp>
#include <loam/platform/user_files.hpp>

namespace loam {

Result<> App::State::save_slot(std::string_view slot, std::optional<Result<Bytes>> save) {
    return slots.path_of(slot)
        .and_then([&](const std::string& /*path*/) {
            return save ? std::move(*save) : simulate([this] { return session->save(); });
        })
        .and_then([&](const Bytes& bytes) { return slots.write(slot, bytes); })
        .map([this] { played_since_slot = false; });
}

Result<> App::State::load_slot(std::string_view slot) {
    const Result<Bytes> save = slots.read(slot);
    if (!save) return fail(save.error());
    const std::string path = *slots.path_of(slot);
    return summary_of_save(*save, path, game.title)
        .and_then([&](const SaveSummary& summary) {
            // Options have chosen the content, which was loaded long ago.
            return detail::check_same_content(path, summary.arguments, game.options, line);
        })
        .and_then([&] { return simulate([&] { return session->load(*save, path, slot); }); })
        .map([this] {
            played_since_slot = false;
            show_jump();
        });
}

void App::State::serve_slot_requests() {
    for (SlotRequest& request : session->take_slot_requests()) {
        const auto answer = [this, slot = request.slot, load = request.load](const Result<>& done) {
            const std::string message = done ? "" : done.error().message;
            // A run without a player is meant to store nothing.
            if (!done && slots.available()) log_error("{}", message);
            session->answer({slot, load, message});
        };
        const Result<> done = request.load ? load_slot(request.slot)
                                           : save_slot(request.slot, std::move(request.save));
        if (!done) answer(done);
        if (done && !request.load) commit_user_files({}, answer);
    }
}

}  // namespace loam
