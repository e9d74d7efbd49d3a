// How an App saves its session into slots, and loads it from them.

#include "app_state.hpp"
#include "session_options.hpp"
#include "stored_arguments.hpp"
#include "thumbnail.hpp"

#include <loam/core/log.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/user_files.hpp>

namespace loam {
namespace {

/// In a browser they come from a link, which anybody may have written.
#ifdef __EMSCRIPTEN__
constexpr bool flags_are_the_players = false;
#else
constexpr bool flags_are_the_players = true;
#endif

}  // namespace

Bytes App::State::take_thumbnail() {
    if (!screen || painting) return {};
    // What lies over the game reaches the window only with `finish`.
    simulation().without_cues([this] { paint(1, 0); });
    const Image picture = screen->renderer().read_pixels();
    screen->renderer().finish();
    painting = false;
    return encode_png(detail::thumbnail_of(picture), PngEffort::quick).value_or(Bytes{});
}

Result<> App::State::save_slot(std::string_view slot, SaveKind kind,
                               std::optional<Result<Bytes>> save) {
    return slots.path_of(slot)
        .and_then([&](const std::string& path) -> Result<Bytes> {
            if (script_is_running && !flags_are_the_players && file_exists(path))
                return fail("the slot '{}' is in use, and a link may not replace it", slot);
            if (save) return std::move(*save);
            SaveMetadata metadata = detail::metadata_of(game, simulation().world());
            if (metadata.thumbnail.empty()) metadata.thumbnail = take_thumbnail();
            return simulate([&] { return session->save(kind, metadata); });
        })
        .and_then([&](const Bytes& bytes) { return slots.write(slot, bytes); })
        .map([this] { played_since_slot = false; });
}

Result<SaveSummary> App::State::check_save(const Bytes& save, std::string_view path) const {
    return summary_of_save(save, path, game.title).and_then([&](const SaveSummary& summary) {
        // Options have chosen the content, which was loaded long ago.
        return detail::check_same_content(path, summary.arguments, game.options, line).map([&] {
            return summary;
        });
    });
}

Result<SaveSummary> App::check_slot(std::string_view slot) const {
    return slots().read(slot).and_then(
        [&](const Bytes& save) { return state_->check_save(save, *slots().path_of(slot)); });
}

Result<> App::State::load_slot(std::string_view slot) {
    const Result<Bytes> save = slots.read(slot);
    if (!save) return fail(save.error());
    const std::string path = *slots.path_of(slot);
    return check_save(*save, path)
        .and_then([&](const SaveSummary& /*summary*/) {
            return simulate([&] { return session->load(*save, path, slot); });
        })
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
        const Result<> done = request.load
                                  ? load_slot(request.slot)
                                  : save_slot(request.slot, request.kind, std::move(request.save));
        if (!done) answer(done);
        if (done && !request.load) commit_user_files({}, answer);
    }
}

}  // namespace loam
