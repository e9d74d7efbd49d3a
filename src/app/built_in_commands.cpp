#include "built_in_commands.hpp"

#include <loam/app/app.hpp>
#include <loam/media/png.hpp>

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
    registry.add({"help command", "lists the commands, or explains one",
                  [&registry](const std::optional<std::string>& name) {
                      return name ? registry.help(*name) : Result<std::string>(registry.help());
                  },
                  [&registry] { return registry.names(); }});
    registry.add({"echo words", "prints its arguments", echo});
    registry.add({"timescale speed", "shows or sets how fast ticks come; 1 is normal", timescale});
    registry.add({"pause", "stops or resumes the ticks", pause_ticks});
    registry.add({"step ticks", "pauses, and runs one tick or that many", step});
    registry.add({"systems", "lists the scene's systems in their order",
                  [](App& app) { return app.simulation().schedule().to_text(); }});
    registry.add({"screenshot file", "saves the picture as a PNG", screenshot});
    registry.add({"quit", "ends the game", [](App& app) { app.quit(); }});
}

}  // namespace loam::detail
