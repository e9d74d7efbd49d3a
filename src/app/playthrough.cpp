#include "playthrough.hpp"

#include "stored_arguments.hpp"

#include <loam/core/log.hpp>

#include <algorithm>
#include <random>

namespace loam::detail {
namespace {

std::uint64_t choose_seed(const Flags& flags) {
    if (flags.seed) return *flags.seed;
    return flags.headless ? 1 : std::random_device{}();
}

/// Tells the cache, for a scope, that ticks are what reads it.
class Simulating {
public:
    explicit Simulating(Assets& assets) : assets_(assets) { assets_.set_simulating(true); }
    Simulating(const Simulating&) = delete;
    ~Simulating() { assets_.set_simulating(false); }

private:
    Assets& assets_;
};

/// Where nobody plays and no command may ask for it, a history would only cost time.
HistoryOptions history_for(const Game& game, const Flags& flags) {
    const bool unattended = (flags.headless || game.window.offscreen) && !flags.exec;
    if (game.tick || (unattended && !game.history)) return {.seconds = 0};
    return game.history.value_or(HistoryOptions{});
}

std::vector<std::uint64_t> ids_of(std::span<const Action> actions) {
    std::vector<std::uint64_t> ids;
    for (const Action& action : actions) ids.push_back(hash_name(action.name()));
    return ids;
}

bool is_quit(AnyRef message) {
    return message.find<Quit>() != nullptr;
}

Result<Playthrough::Past> read_replay(const Game& game, CommandLine& line) {
    Flags& flags = line.flags;
    Result<Replay> replay = Replay::load(flags.replay, game.title);
    if (!replay) return fail(replay.error());
    const Replay::Header& header = replay->header;
    if (flags.seed && flags.seed != header.seed)
        return fail("{}: recorded with seed {}; leave out --seed", flags.replay, header.seed);
    flags.seed = header.seed;
    return restore_arguments(flags.replay, header.arguments, game.options, line).map([&] {
        return Playthrough::Past{header.save, std::move(*replay)};
    });
}

Result<Playthrough::Past> read_save(const Game& game, CommandLine& line) {
    const std::string& path = line.flags.load;
    Result<Bytes> save = read_bytes(path);
    if (!save) return fail(save.error());
    return summary_of_save(*save, path, game.title)
        .and_then([&](const SaveSummary& summary) {
            return restore_arguments(path, summary.arguments, game.options, line);
        })
        .map([&] { return Playthrough::Past{std::move(*save)}; });
}

}  // namespace

Result<std::unique_ptr<Playthrough>> Playthrough::create(const Game& game, CommandLine& line,
                                                         Assets& assets) {
    Flags& flags = line.flags;
    if (game.tick && (!flags.record.empty() || !flags.replay.empty() || flags.check_determinism))
        return fail("this game runs its ticks itself, so it has no --record, --replay or "
                    "--check-determinism");
    // Now, and not after an hour of play.
    for (const std::string* output : {&flags.record, &flags.save, &flags.screenshot})
        if (const Result<> writable = output->empty() ? Result<>{} : check_writable(*output);
            !writable)
            return fail(writable.error());

    Result<Past> past;
    if (!flags.replay.empty()) {
        past = read_replay(game, line);
    } else if (!flags.load.empty()) {
        past = read_save(game, line);
    }
    if (!past) return fail(past.error());
    flags.seed = choose_seed(flags);
    if (past->save.empty()) log_info("{} starts with seed {}", game.title, *flags.seed);
    auto playthrough = std::make_unique<Playthrough>(game, line, assets, std::move(*past));
    if (flags.threads > 0 && playthrough->jobs().was_refused())
        return fail("--threads {}: the system has no room for so many threads", flags.threads);
    return playthrough;
}

Playthrough::Playthrough(const Game& game, const CommandLine& line, Assets& assets, Past past)
    : game_(game), line_(line), flags_(line.flags), assets_(assets),
      first_save_(std::move(past.save)), replay_(std::move(past.replay)), jobs_(flags_.threads),
      simulation_({.game = game.title,
                   .scenes = game.scenes,
                   .seed = *flags_.seed,
                   .jobs = &jobs_,
                   .every_scene =
                       [&assets](Scene& scene) {
                           assets.begin_scene();
                           add_camera_systems(scene);
                       },
                   .bound_actions = ids_of(game.actions),
                   .rules = game.rules}) {
    if (replay_) replay_check_.emplace(*replay_, simulation_, flags_.replay);
}

void Playthrough::warn_of_changed_files() const {
    for (const SimulatedFile& file : replay_->header.files) {
        const Result<Bytes> bytes = read_bytes(format_text("{}/{}", assets_.folder(), file.path));
        if ((bytes ? hash_bytes(*bytes) : 0) != file.hash)
            log_warning("{} has changed since {} was recorded, so it may play differently",
                        file.path, flags_.replay);
    }
}

Result<> Playthrough::start(Launch& launch) {
    if (replay_) warn_of_changed_files();
    if (flags_.headless && !flags_.screenshot.empty() && !flags_.ticks && !flags_.exec &&
        listens_to_devices())
        log_warning("the screenshot is taken when the run ends; give --ticks, or press Ctrl+C");
    const Simulating simulating(assets_);
    const bool from_save = !first_save_.empty();
    // The saved game has had its first frame.
    if (from_save) launch.first_frame.clear();
    opening_ = !launch.first_frame.commands.empty();
    Result<> started = from_save
                           ? simulation_.load(first_save_, replay_ ? flags_.replay : flags_.load)
                           : simulation_.start(launch.first_scene, launch.first_argument.ref());
    if (!started) return started;
    if (replay_) log_info("playing {}: {} ticks", flags_.replay, replay_->ticks());
    if (!flags_.load.empty()) log_info("loaded {} at tick {}", flags_.load, simulation_.ticks());
    if (flags_.bot && !replay_ && !simulation_.has_bot())
        return fail("--bot: scene '{}' has no bot", simulation_.scenes().current());

    if (const HistoryOptions options = history_for(game_, flags_); options.seconds > 0)
        history_.emplace(simulation_, options);
    // A replay that crashes is its own report.
    if (!game_.tick && (!replay_ || !flags_.record.empty()))
        recorder_.emplace(
            simulation_, assets_,
            Replay::Header{game_.title, *flags_.seed, line_.game_arguments, std::move(first_save_)},
            Recorder::Files{flags_.record,
                            folder_for_reports(launch.user_folder) + "crash.replay"});
    return keep_up_with_replay();
}

Result<> Playthrough::run_tick(const InputFrame& frame) {
    if (game_.tick) return game_.tick(simulation_, frame);
    return flags_.check_determinism ? determinism_.tick(simulation_, frame)
                                    : simulation_.tick(frame);
}

Result<> Playthrough::tick(InputFrame& frame) {
    const Simulating simulating(assets_);
    const bool from_bot = flags_.bot && !replay_;
    spent_buttons_.take_out(frame, game_.actions);
    if (replay_) replay_->play(ticks_played_, frame);
    if (from_bot)
        if (Result<> played = simulation_.bot_frame(frame); !played) return played;
    if (recorder_) recorder_->before_tick(frame);

    ++ticks_played_;
    if (Result<> ticked = run_tick(frame); !ticked) {
        report_changed_rules();
        return recorder_ ? fail(recorder_->after_failure(ticked.error())) : ticked;
    }
    quit_ = std::ranges::any_of(frame.commands, is_quit) ||
            std::ranges::any_of(simulation_.cues(), is_quit);
    if (recorder_) recorder_->after_tick();
    if (history_) history_->add(frame, from_bot);
    if (history_ && std::exchange(opening_, false)) history_->restart();
    return keep_up_with_replay();
}

Result<> Playthrough::keep_up_with_replay() {
    if (!replay_) return {};
    if (const Bytes* const save = replay_->load_after(ticks_played_))
        if (Result<> loaded = take_over(*save, flags_.replay); !loaded) return loaded;
    replay_check_->compare(ticks_played_, quit_);
    if (over()) replay_check_->report();
    return {};
}

const std::optional<Error>& Playthrough::divergence() const {
    static const std::optional<Error> none;
    return replay_check_ ? replay_check_->divergence() : none;
}

bool Playthrough::over() const {
    return quit_ || (flags_.ticks && ticks_played_ >= flags_.ticks) ||
           (replay_ && ticks_played_ == replay_->ticks());
}

Result<> Playthrough::seek(std::uint64_t tick) {
    if (!history_) return fail("this run keeps no history; see Game::history");
    const Simulating simulating(assets_);
    const std::uint64_t before = simulation_.ticks();
    Result<> sought = history_->seek(tick);
    ticks_played_ += simulation_.ticks() - before;
    if (recorder_) recorder_->after_seek(static_cast<std::int64_t>(simulation_.ticks() - before));
    quit_ = false;
    return sought;
}

Result<> Playthrough::take_over(const Bytes& save, std::string_view source) {
    return simulation_.load(save, source).map([&] {
        if (history_) history_->restart();
        if (recorder_) recorder_->after_load(save);
    });
}

Result<> Playthrough::load(const Bytes& save, std::string_view source) {
    if (replay_) return fail("{}: nothing can be loaded while a replay is playing", source);
    if (game_.tick)
        return fail("{}: this game runs its ticks itself, so it loads only by --load", source);
    const Result<SaveSummary> summary = summary_of_save(save, source, game_.title);
    if (!summary) return fail(summary.error());
    // Options have chosen the content, which was loaded long ago.
    if (Result<> same = check_same_content(source, summary->arguments, game_.options, line_); !same)
        return same;
    const Simulating simulating(assets_);
    return take_over(save, source).map([this] { spent_buttons_.after_load(); });
}

void Playthrough::forget_past(std::string_view changed_file) {
    if (recorder_) recorder_->interrupt(changed_file);
    if (history_) history_->restart();
}

Result<> Playthrough::write_save() const {
    if (flags_.save.empty()) return {};
    return save()
        .and_then([this](const Bytes& bytes) { return write_bytes(flags_.save, bytes); })
        .map([this] { log_info("saved {} at tick {}", flags_.save, simulation_.ticks()); });
}

}  // namespace loam::detail
