#include "recorder.hpp"

#include <loam/core/log.hpp>

#include <cstdio>

namespace loam::detail {
namespace {

constexpr int ticks_between_checkpoints = 30;
/// After that many, a replay that only a crash would need begins anew from a save. That is nine
/// minutes of a pointer that never rests.
constexpr std::size_t changes_kept_for_a_crash = 32'768;

}  // namespace

Recorder::Recorder(const Simulation& simulation, const Assets& assets, Replay::Header header,
                   Files files)
    : simulation_(simulation), assets_(assets), files_(std::move(files)) {
    replay_.header = std::move(header);
    replay_.inputs().reserve(changes_kept_for_a_crash);
    if (files_.recording.empty()) return;
    log_info("recording to {}", files_.recording);
    replay_.add_checkpoint(simulation_);
}

void Recorder::begin_from(Result<Bytes> save) {
    // With a state that cannot be saved, the way to it is all there is.
    if (!save) return replay_.inputs().reserve(2 * static_cast<std::size_t>(replay_.ticks()));
    replay_.header.save = std::move(*save);
    replay_.truncate(0);
    position_ = 0;
}

void Recorder::drop_future() {
    if (position_ < 0) return begin_from(simulation_.save(replay_.header.arguments));
    replay_.truncate(static_cast<std::uint64_t>(position_));
}

void Recorder::before_tick(const InputFrame& frame) {
    drop_future();
    if (files_.recording.empty() && replay_.inputs().is_full_for(frame))
        begin_from(simulation_.save(replay_.header.arguments));
    replay_.record(frame);
    ++position_;
}

void Recorder::after_tick() {
    if (!files_.recording.empty() && position_ % ticks_between_checkpoints == 0)
        replay_.add_checkpoint(simulation_);
}

void Recorder::after_load(Bytes save) {
    if (files_.recording.empty()) return begin_from(std::move(save));
    drop_future();
    replay_.add_load(std::move(save));
    replay_.add_checkpoint(simulation_);
}

Result<> Recorder::write_to(std::string_view path) {
    replay_.header.files = assets_.simulated_files();
    replay_.header.rules = simulation_.rules();
    return replay_.save(path);
}

Result<> Recorder::finish() {
    if (files_.recording.empty()) return interrupted_;
    drop_future();
    replay_.add_checkpoint(simulation_);
    return write_to(files_.recording).map([this] {
        log_info("wrote {}: {} ticks", files_.recording, replay_.ticks());
    });
}

void Recorder::interrupt(std::string_view changed_file) {
    if (!files_.recording.empty())
        log_warning("{} was reloaded, so the recording {} ends here", changed_file,
                    files_.recording);
    interrupted_ = finish();
    files_.recording.clear();
    Replay::Header header = std::exchange(replay_, {}).header;
    replay_.header = std::move(header);
    replay_.inputs().reserve(changes_kept_for_a_crash);
    begin_from(simulation_.save(replay_.header.arguments));
}

Error Recorder::after_failure(Error error) {
    if (!files_.recording.empty()) return error;
    if (write_to(files_.crash))
        error.message += format_text(" (the run up to here is in {})", files_.crash);
    return error;
}

// Not through the log, whose lock the crashing thread may hold.
void Recorder::write_after_crash() {
    const std::string& path = files_.recording.empty() ? files_.crash : files_.recording;
    if (const Result<> written = write_to(path))
        fmt::println(stderr, "the run up to here is in {}; --replay plays it", path);
    else
        fmt::println(stderr, "{}", written.error().message);
}

}  // namespace loam::detail
