#include "playthrough.hpp"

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
    return Simulation::arguments_in(*save, path, game.title)
        .and_then([&](const std::vector<std::string>& arguments) {
            return restore_arguments(path, arguments, game.options, line);
        })
        .map([&] { return Playthrough::Past{std::move(*save)}; });
}

}  // namespace

Result<std::unique_ptr<Playthrough>> Playthrough::create(const Game& game, CommandLine& line,
                                                         Assets& assets) {
    Flags& flags = line.flags;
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
    return std::make_unique<Playthrough>(game, line, assets, std::move(*past));
}

Playthrough::Playthrough(const Game& game, const CommandLine& line, Assets& assets, Past past)
    : flags_(line.flags), assets_(assets), replay_(std::move(past.replay)), jobs_(flags_.threads),
      simulation_({.game = game.title,
                   .scenes = game.scenes,
                   .seed = *flags_.seed,
                   .jobs = &jobs_,
                   .every_scene = [&assets](Scene& scene) {
                       assets.begin_scene();
                       add_camera_systems(scene);
                   }}) {
    recording_.header = {.game = game.title,
                         .seed = *flags_.seed,
                         .arguments = line.game_arguments,
                         .save = std::move(past.save)};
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
    const Simulating simulating(assets_);
    const Bytes& save = recording_.header.save;
    const bool from_save = !save.empty();
    // The saved game has had its first frame.
    if (from_save) launch.first_frame.clear();
    Result<> started = from_save
                           ? simulation_.load(save, replay_ ? flags_.replay : flags_.load)
                           : simulation_.start(launch.first_scene, launch.first_argument.ref());
    if (started && replay_) log_info("playing {}: {} ticks", flags_.replay, replay_->ticks());
    if (started && !flags_.load.empty())
        log_info("loaded {} at tick {}", flags_.load, simulation_.ticks());
    if (started && records()) log_info("recording to {}", flags_.record);
    if (started && flags_.bot && !replay_ && !simulation_.has_bot())
        return fail("--bot: scene '{}' has no bot", simulation_.scenes().current());
    return started;
}

Result<> Playthrough::tick(InputFrame& frame) {
    const Simulating simulating(assets_);
    if (replay_) {
        replay_->play(ticks_played_, frame);
    } else if (flags_.bot) {
        if (Result<> played = simulation_.bot_frame(frame); !played) return played;
    }
    if (records()) recording_.record(frame);

    ++ticks_played_;
    Result<> ticked = simulation_.tick(frame);
    quit_ = std::ranges::any_of(frame.commands, is_quit) ||
            std::ranges::any_of(simulation_.cues(), is_quit);
    return ticked;
}

bool Playthrough::over() const {
    return quit_ || ticks_played_ == flags_.ticks || (replay_ && ticks_played_ == replay_->ticks());
}

Result<> Playthrough::write_recording() {
    if (!records()) return {};
    recording_.header.files = assets_.simulated_files();
    recording_.header.final_hash = simulation_.hash();
    return recording_.save(flags_.record).map([this] {
        log_info("wrote {}: {} ticks", flags_.record, recording_.ticks());
    });
}

Result<> Playthrough::end_recording(std::string_view changed_file) {
    if (!records()) return {};
    log_warning("{} was reloaded, so the recording {} ends here", changed_file, flags_.record);
    Result<> written = write_recording();
    recording_ended_ = true;
    return written;
}

Result<> Playthrough::write_save() const {
    if (flags_.save.empty()) return {};
    return write_bytes(flags_.save, simulation_.save(recording_.header.arguments)).map([this] {
        log_info("saved {} at tick {}", flags_.save, simulation_.ticks());
    });
}

Result<> Playthrough::check_replay() const {
    if (!replay_ || !replay_->header.final_hash || ticks_played_ != replay_->ticks()) return {};
    if (const std::uint64_t hash = simulation_.hash(); hash != replay_->header.final_hash)
        return fail("{}: the replay ended in state {:016x}, but its recording in {:016x}; the game "
                    "or its files have changed, or a tick reads something outside the state",
                    flags_.replay, hash, *replay_->header.final_hash);
    return {};
}

}  // namespace loam::detail
