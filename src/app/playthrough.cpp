#include "playthrough.hpp"

#include <algorithm>
#include <random>

namespace loam::detail {
namespace {

std::uint64_t choose_seed(const Flags& flags) {
    if (flags.seed) return *flags.seed;
    return flags.headless ? 1 : std::random_device{}();
}

bool is_quit(AnyRef message) {
    return message.find<Quit>() != nullptr;
}

}  // namespace

Result<std::unique_ptr<Playthrough>> Playthrough::create(const Game& game, CommandLine& line) {
    Flags& flags = line.flags;
    std::optional<Replay> replay;
    if (!flags.replay.empty()) {
        Result<Replay> loaded = Replay::load(flags.replay, game.title);
        if (!loaded) return fail(loaded.error());
        replay = std::move(*loaded);
        if (flags.seed && flags.seed != replay->header.seed)
            return fail("{}: recorded with seed {}; leave out --seed", flags.replay,
                        replay->header.seed);
        flags.seed = replay->header.seed;
        if (auto restored = restore_arguments(replay->header.arguments, game.options, line);
            !restored)
            return fail(restored.error());
    }
    flags.seed = choose_seed(flags);
    return std::make_unique<Playthrough>(game, line, std::move(replay));
}

Playthrough::Playthrough(const Game& game, const CommandLine& line, std::optional<Replay> replay)
    : flags_(line.flags), replay_(std::move(replay)), jobs_(flags_.threads),
      simulation_({.game = game.title,
                   .scenes = game.scenes,
                   .seed = *flags_.seed,
                   .jobs = &jobs_,
                   .every_scene = add_camera_systems}) {
    recording_.header = {
        .game = game.title, .seed = *flags_.seed, .arguments = line.game_arguments};
}

Result<> Playthrough::start(std::string_view scene, AnyRef argument) {
    Result<> started = simulation_.start(scene, argument);
    if (started && flags_.bot && !replay_ && !simulation_.has_bot())
        return fail("--bot: scene '{}' has no bot", simulation_.scenes().current());
    return started;
}

Result<> Playthrough::tick(InputFrame& frame) {
    if (replay_) {
        replay_->play(simulation_.ticks(), frame);
    } else if (flags_.bot) {
        if (Result<> played = simulation_.bot_frame(frame); !played) return played;
    }
    if (!flags_.record.empty()) recording_.record(frame);

    Result<> ticked = simulation_.tick(frame);
    quit_ = std::ranges::any_of(frame.commands, is_quit) ||
            std::ranges::any_of(simulation_.cues(), is_quit);
    return ticked;
}

bool Playthrough::over() const {
    const std::uint64_t ticks = simulation_.ticks();
    return quit_ || (flags_.ticks && ticks >= *flags_.ticks) ||
           (replay_ && ticks >= replay_->ticks());
}

Result<> Playthrough::save_recording() {
    if (flags_.record.empty()) return {};
    recording_.header.final_hash = simulation_.hash();
    return recording_.save(flags_.record);
}

Result<> Playthrough::check_replay() const {
    if (!replay_ || !replay_->header.final_hash || simulation_.ticks() != replay_->ticks())
        return {};
    if (const std::uint64_t hash = simulation_.hash(); hash != replay_->header.final_hash)
        return fail("{}: the replay ended in state {:016x}, but its recording in {:016x}; the game "
                    "or its files have changed, or a tick reads something outside the state",
                    flags_.replay, hash, *replay_->header.final_hash);
    return {};
}

}  // namespace loam::detail
