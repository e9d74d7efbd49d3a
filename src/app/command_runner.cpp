#include "command_runner.hpp"

#include "built_in_commands.hpp"

#include <loam/app/app.hpp>
#include <loam/core/log.hpp>
#include <loam/core/text.hpp>

#include <cstdio>

namespace loam::detail {
namespace {

Result<> run_calls(std::span<const CommandCall> calls, App& app, const bool& stopped,
                   FunctionRef<void(std::string_view)> show) {
    InputFrame& next_input = app.next_input();
    Services services;
    services.provide(app);
    for (const CommandCall& call : calls) {
        if (stopped) break;
        const std::size_t sent_before = next_input.commands.size();
        const Result<std::string> reply =
            call.run({app.simulation().world(), next_input, &services});
        if (!reply) return fail(reply.error());
        for (const std::string_view line : split_lines(*reply)) show(line);
        if (!app.flags().replay.empty() && next_input.commands.size() > sent_before)
            log_warning("{} changes nothing, because a replay is playing", call.name);
    }
    return {};
}

void show_in_log(std::string_view line) {
    log_info("{}", line);
}

}  // namespace

CommandRunner::CommandRunner(std::span<const ConsoleCommand> commands) {
    add_built_in_commands(registry_);
    for (const ConsoleCommand& command : commands) registry_.add(command);
}

void CommandRunner::run_queue(App& app, const bool& stopped) {
    // What these commands enqueue waits for the next frame, so that no loop of them can hang it.
    for (const std::string& line : std::exchange(queue_, {})) {
        const Result<> done = registry_.parse(line).and_then(
            [&](const auto& calls) { return run_calls(calls, app, stopped, &show_in_log); });
        if (!done) log_error("{}", done.error().message);
    }
}

Result<> CommandRunner::run_script(std::span<const CommandCall> calls, App& app,
                                   const bool& stopped) {
    return run_calls(calls, app, stopped, [](std::string_view line) {
        show_in_log(line);
        fmt::println("{}", line);
        // Whoever reads a pipe should not have to wait for the game to end.
        std::fflush(stdout);
    });
}

}  // namespace loam::detail
