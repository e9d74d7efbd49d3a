#include "session_options.hpp"

#include "preloading.hpp"
#include "stored_arguments.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>

#include <algorithm>
#include <ctime>
#include <random>

namespace loam::detail {
namespace {

Result<> read_replay(const Game& game, CommandLine& line, SessionOptions& options) {
    Flags& flags = line.flags;
    Result<Replay> replay = Replay::load(flags.replay, game.title);
    if (!replay) return fail(replay.error());
    const Replay::Header& header = options.replay.emplace(std::move(*replay)).header;
    if (flags.seed && flags.seed != header.seed)
        return fail("{}: recorded with seed {}; leave out --seed", flags.replay, header.seed);
    flags.seed = header.seed;
    options.save = header.save;
    return restore_arguments(flags.replay, header.arguments, game.options, line);
}

Result<> read_save(const Game& game, CommandLine& line, SessionOptions& options) {
    const std::string& path = line.flags.load;
    return read_bytes(path)
        .and_then([&](Bytes save) {
            options.save = std::move(save);
            return summary_of_save(options.save, path, game.title);
        })
        .and_then([&](const SaveSummary& summary) {
            return restore_arguments(path, summary.arguments, game.options, line);
        });
}

Result<> read_handover(const Game& game, CommandLine& line, SessionOptions& options) {
    const Replay::Header& header = options.handover->run.header;
    options.source = "the running game";
    options.save = header.save;
    line.flags.seed = header.seed;
    // Otherwise they are on the command line, as they were for the earlier run.
    if (line.flags.load.empty()) return {};
    return restore_arguments(options.source, header.arguments, game.options, line);
}

void warn_of_changed_files(const Replay& replay, std::string_view name, const Assets& assets) {
    for (const SimulatedFile& file : replay.header.files) {
        const Result<Bytes> bytes = read_bytes(format_text("{}/{}", assets.folder(), file.path));
        if ((bytes ? hash_bytes(*bytes) : 0) != file.hash)
            log_warning("{} has changed since {} was recorded, so it may play differently",
                        file.path, name);
    }
}

}  // namespace

Result<SessionOptions> read_start(const Game& game, CommandLine& line,
                                  std::optional<Handover> handover) {
    Flags& flags = line.flags;
    SessionOptions options{.handover = std::move(handover), .source = flags.replay + flags.load};
    Result<> read;
    if (!flags.replay.empty())
        read = read_replay(game, line, options);
    else if (options.handover)
        read = read_handover(game, line, options);
    else if (!flags.load.empty())
        read = read_save(game, line, options);
    if (!read) return fail(read.error());
    if (!flags.seed) flags.seed = flags.headless ? 1 : std::random_device{}();
    if (options.save.empty()) log_info("{} starts with seed {}", game.title, *flags.seed);
    return options;
}

SimulationOptions simulation_options(const Game& game, const Flags& flags, Assets& assets,
                                     JobPool& jobs) {
    std::vector<std::uint64_t> actions(game.actions.size());
    std::ranges::transform(game.actions, actions.begin(), &Action::id);
    return {.game = game.title,
            .scenes = game.scenes,
            .seed = *flags.seed,
            .jobs = &jobs,
            .every_scene =
                [&assets](Scene& scene) {
                    assets.begin_scene();
                    add_camera_systems(scene);
                },
            .bound_actions = std::move(actions),
            .rules = game.rules,
            .version = game.version,
            .renamed_assets = game.renamed_assets,
            .migrate = game.migrate};
}

SaveMetadata metadata_of(const Game& game, const World& world) {
    SaveMetadata metadata = game.save_metadata ? game.save_metadata(world) : SaveMetadata{};
    metadata.saved_at = std::time(nullptr);
    return metadata;
}

SessionOptions complete(SessionOptions options, const Game& game, const CommandLine& line,
                        Launch& launch) {
    const Flags& flags = line.flags;
    if (options.replay) warn_of_changed_files(*options.replay, flags.replay, launch.assets);
    // The saved game has had its first frame.
    if (!options.save.empty() || (options.handover && options.handover->played > 0))
        launch.first_frame.clear();
    options.first_scene = launch.first_scene;
    options.first_argument = launch.first_argument;
    options.keeps_first_tick = !launch.first_frame.commands.empty();
    options.bot = flags.bot;
    options.peers = launch.peers;
    if (options.peers) allow_end_of_preloading(*options.peers);
    options.ticks = flags.ticks;
    options.arguments = line.game_arguments;
    options.check_determinism = flags.check_determinism;
    options.save_metadata = [&game](const World& world) { return metadata_of(game, world); };

    // Where nobody plays and no command may ask for it, a history would only cost time.
    const bool unattended = (flags.headless || game.window.offscreen) && !flags.exec;
    if (game.history || !unattended) options.history = game.history.value_or(HistoryOptions{});
    // A replay that crashes is its own report.
    if (!options.replay) options.recording = Recording::recent;
    if (!flags.record.empty()) options.recording = Recording::whole;
    return options;
}

}  // namespace loam::detail
