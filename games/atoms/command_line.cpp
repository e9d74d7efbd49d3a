#include "command_line.hpp"

#include "assets.hpp"
#include "game/level_file.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/log.hpp>
#include <loam/sand/sand_level.hpp>
#include <loam/sim/replay.hpp>

#include <algorithm>
#include <cstdio>

namespace atoms {

using namespace loam;

/// A command that does nothing but mark the recording of a run with Start::rules_only.
struct Unattended {};

namespace {

/// Whether the run has neither a person nor a bot. A replay must start as its recording did,
/// whatever its own flags are.
bool is_unattended(const Flags& flags) {
    if (flags.replay.empty()) return flags.headless && !flags.bot;
    const Result<Replay> replay = Replay::load(flags.replay, game_title);
    if (!replay || replay->ticks() == 0) return flags.headless;
    InputFrame first;
    replay->play(0, first);
    return std::ranges::any_of(
        first.commands, [](AnyRef command) { return command.find<Unattended>() != nullptr; });
}

}  // namespace

std::vector<Option> CommandLine::options() {
    return {
        {"--level", &level_, "start in this level, a PNG with a pixel for each cell"},
        {"--painting", &painting_, "start in an ordinary picture, by the nearest material colours"},
        {"--materials", &materials_, "a .materials file for the level, in place of the game's"},
        {.name = "--sandbox",
         .value = &sandbox_,
         .help = "start in the sandbox",
         .start_only = true},
        {.name = "--save-level",
         .value = &save_level_,
         .help = "on exit, write the world to this PNG",
         .stored = false},
        {.name = "--export-palette",
         .value = &palette_,
         .help = "write the materials' colours to this .gpl file, for Aseprite and GIMP",
         .stored = false},
    };
}

Result<> CommandLine::prepare(Launch& launch) {
    if (Result<> checked = check_flags(launch); !checked) return checked;
    Result<Materials> materials = read_materials(launch).and_then(
        [&](const Materials& read) { return load_world(launch, read).map([&] { return read; }); });
    if (!materials && !launch.save.empty())
        materials = adopt_saved_world(launch, materials.error());
    if (!materials) return fail(materials.error());

    if (palette_) {
        if (Result<> written = write_text(*palette_, gimp_palette(*materials)); !written)
            return written;
        if (!names_a_world() && !save_level_) launch.exit_code = 0;
    }
    choose_start(launch);
    return {};
}

Result<> CommandLine::check_flags(Launch& launch) const {
    if (level_ && painting_)
        return launch.bad_flag("--level and --painting both name the world; choose one");
    if (materials_ && !names_a_world() && (!palette_ || save_level_))
        return launch.bad_flag("--materials needs --level or --painting, since a generated world "
                               "is made of the game's own");
    if (sandbox_ && launch.flags.bot)
        return launch.bad_flag("the bot plays the platformer; leave out --sandbox or --bot");
    // Now, and not after an hour of work.
    return save_level_ ? check_writable(*save_level_) : Result<>{};
}

Result<Materials> CommandLine::read_materials(Launch& launch) const {
    if (!materials_) return launch.assets.get(assets::atoms);
    return read_text(*materials_).and_then([&](const std::string& text) {
        return Materials::parse(text, *materials_);
    });
}

Result<> CommandLine::load_world(Launch& launch, const Materials& materials) {
    if (!names_a_world()) return {};
    const SandLevelOptions options{.materials = materials, .seed = launch.simulation.seed()};
    Result<LoadedLevel> level =
        level_ ? load_level(*level_, options) : load_painting(*painting_, options);
    if (!level) return fail(level.error());
    loaded_ = std::move(*level);
    loaded_.has_own_materials = materials_.has_value();
    launch.simulation.provide(std::as_const(loaded_));
    return {};
}

Result<Materials> CommandLine::adopt_saved_world(Launch& launch, const Error& unreadable) {
    World saved;
    if (!read_saved_world(launch.save, "the save", saved)) return fail(unreadable);
    const Sand* const sand = saved.find_resource<Sand>();
    if (sand == nullptr) return fail(unreadable);

    log_warning("{}; the save holds the world, and Restart goes back to that", unreadable.message);
    loaded_ = {.sand = *sand, .layout = layout_in(saved)};
    loaded_.has_own_materials = materials_.has_value();
    launch.simulation.provide(std::as_const(loaded_));
    return sand->materials();
}

void CommandLine::choose_start(Launch& launch) const {
    Flags& flags = launch.flags;
    const bool unattended = is_unattended(flags);
    // Nothing else would end this run, so it only converts. A new world takes one step, in which
    // its player gets cells.
    if (unattended && save_level_ && !flags.ticks && !flags.exec && flags.replay.empty())
        flags.ticks = names_a_world() || !flags.load.empty() ? 0 : 1;

    const bool rules_only = unattended && names_a_world() && !sandbox_;
    if (rules_only) launch.first_frame.send(Unattended{});
    launch.start_with(
        scene_name,
        Start{.from_level = names_a_world(), .in_sandbox = sandbox_, .rules_only = rules_only});
}

int CommandLine::finish(const Simulation& simulation) const {
    if (!save_level_) return 0;
    const Result<> saved = save_level(*save_level_, simulation);
    if (!saved) fmt::println(stderr, "atoms: {}", saved.error().message);
    return saved ? 0 : 1;
}

}  // namespace atoms
