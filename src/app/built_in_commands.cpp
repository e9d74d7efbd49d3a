#include "built_in_commands.hpp"

#include <loam/app/app.hpp>
#include <loam/app/save_slots.hpp>
#include <loam/core/log.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/user_files.hpp>
#include <loam/sim/edits.hpp>
#include <loam/sim/session.hpp>

#include <cmath>

namespace loam::detail {
namespace {

std::string_view clock_note(const App& app) {
    return app.flags().headless ? " (a headless run has no clock, so this changes nothing)" : "";
}

std::string echo(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words)
        text.append(&word == words.data() ? "" : " ").append(word);
    return text + '\n';
}

Result<std::string> timescale(App& app, std::optional<double> speed) {
    if (!speed) return format_text("timescale {}", app.pacer().speed());
    if (*speed < 0 || *speed > TickPacer::highest_speed)
        return fail("found {}; expected a speed from 0 to {}", *speed, TickPacer::highest_speed);
    app.pacer().set_speed(*speed);
    return format_text("timescale {}{}", *speed, clock_note(app));
}

std::string pause_ticks(App& app, std::optional<bool> paused) {
    app.pacer().set_paused(paused.value_or(!app.pacer().paused()));
    return format_text("{} at tick {}{}", app.pacer().paused() ? "paused" : "resumed",
                       app.simulation().ticks(), clock_note(app));
}

Result<std::string> step(App& app, std::optional<int> count) {
    // The window stands still meanwhile, so a slip of the finger must not take hours.
    constexpr int most = 1'000'000;
    const int ticks = count.value_or(1);
    if (ticks < 1 || ticks > most) return fail("found {}; expected 1 to {} ticks", ticks, most);
    app.pacer().set_paused(true);
    app.step(ticks);
    return format_text("tick {}", app.simulation().ticks());
}

Result<std::string> rewind_ticks(App& app, double seconds) {
    if (!(seconds >= 0)) return fail("found {}; expected 0 seconds or more", seconds);
    const History* const history = app.history();
    if (history == nullptr) return fail("this run keeps no history; see Game::history");
    const double wanted = std::round(seconds * ticks_per_second);
    const auto kept = static_cast<double>(history->ticks_of_play());
    const auto ticks = static_cast<std::uint64_t>(std::min(wanted, kept));
    return app.seek(history->tick_before(ticks)).map([&] {
        return format_text("tick {}{}", app.simulation().ticks(),
                           kept < wanted ? ", where the history begins" : "");
    });
}

Result<std::string> loop_ticks(App& app, std::optional<double> seconds) {
    const std::uint64_t last = app.simulation().ticks();
    if (!seconds) {
        if (app.loop() == nullptr)
            return fail("no loop is running; expected seconds, as in: loop 3");
        app.stop_loop();
        return format_text("play goes on from tick {}", last);
    }
    if (!(*seconds > 0)) return fail("found {}; expected more than 0 seconds", *seconds);
    const History* const history = app.history();
    if (history == nullptr) return fail("this run keeps no history; see Game::history");
    const double wanted = std::ceil(*seconds * ticks_per_second);
    const auto kept = static_cast<double>(history->ticks_of_play());
    const std::uint64_t first =
        history->tick_before(static_cast<std::uint64_t>(std::min(wanted, kept)));
    app.stop_loop();
    return app.start_loop(first, last).map([&] {
        app.pacer().set_paused(false);
        return format_text("looping from tick {} to {}", first, last);
    });
}

/// Where storing takes time, the outcome follows in the log.
std::string reply_to_save(const std::string& path) {
    if (!commits_take_time()) return format_text("saved {}", path);
    commit_user_files({}, [path](const Result<>& stored) {
        if (!stored) return log_error("save: {} was not saved: {}", path, stored.error().message);
        log_info("saved {}", path);
        fmt::println("saved {}", path);
    });
    return format_text("saving {}", path);
}

Result<std::string> save_to_slot(App& app, const std::optional<std::string>& slot) {
    const std::string name = slot.value_or("quick");
    return app.save_slot(name).map([&] { return reply_to_save(*app.slots().path_of(name)); });
}

Result<std::string> load_from_slot(App& app, const std::optional<std::string>& slot) {
    return app.load_slot(slot.value_or("quick")).map([&] {
        return format_text("tick {}", app.simulation().ticks());
    });
}

std::string list_slots(App& app) {
    std::string text;
    for (const std::string& name : app.slots().names()) {
        const Result<SaveSummary> save = app.slots().summary(name);
        text += save ? format_text("{}: scene '{}', tick {}\n", name, save->scene, save->tick)
                     : format_text("{}: {}\n", name, save.error().message);
    }
    return text.empty() ? "nothing is saved" : text;
}

std::string unused_picture_name() {
    for (int number = 1;; ++number)
        if (std::string name = format_text("screenshot-{}.png", number); !file_exists(name))
            return name;
}

Result<std::string> screenshot(App& app, const std::optional<std::string>& file) {
    std::string path = file ? *file : unused_picture_name();
    // This also keeps a mistyped name from replacing a save or a level.
    if (file_extension(path) != ".png") path += ".png";
    return app.take_picture()
        .and_then([&](const Image& picture) { return write_png(path, picture); })
        .map([&] { return format_text("wrote {}", path); });
}

}  // namespace

void add_built_in_commands(CommandRegistry& registry) {
    add_help_command(registry);
    registry.add({"echo words", "prints its arguments", echo});
    registry.add({"timescale speed", "shows or sets how fast ticks come; 1 is normal", timescale});
    registry.add({"pause", "stops or resumes the ticks", pause_ticks});
    registry.add({"step ticks", "pauses, and runs one tick or that many", step});
    registry.add({"rewind seconds", "goes back in time", rewind_ticks});
    registry.add(
        {"loop seconds", "repeats the last seconds, or without them ends that", loop_ticks});
    registry.add({"save slot", "saves the game in that slot, or in 'quick'", save_to_slot});
    registry.add({"load slot", "loads the game from that slot, or from 'quick'", load_from_slot});
    registry.add({"saves", "lists the slots", list_slots});
    registry.add(
        {"scene name", "goes to that scene after the next tick",
         [](App& app, const std::string& name) { app.next_input().send(SwitchScene{name}); }});
    registry.add({"systems", "lists the scene's systems in their order",
                  [](App& app) { return app.simulation().schedule().to_text(); }});
    registry.add({"screenshot file", "saves the picture as a PNG", screenshot});
    registry.add({"quit", "ends the game", [](App& app) { app.quit(); }});
}

}  // namespace loam::detail
