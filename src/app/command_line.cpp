#include "command_line.hpp"

#include "option_values.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <iterator>

namespace loam::detail {
namespace {

std::vector<Option> common_options(Flags& flags) {
    return {
        {"--headless", &flags.headless, "no window; ticks run as fast as they can"},
        {"--ticks", &flags.ticks, "stop after N ticks"},
        {"--seed", &flags.seed, "the random seed (when headless, 1 by default)"},
        {"--threads", &flags.threads, "threads in all, the main one included", {}, 1, 256},
        {"--bot", &flags.bot, "the game plays itself"},
        {"--size", &flags.size, "the window's size"},
        {"--screenshot", &flags.screenshot, "save the last frame as a PNG, even when headless"},
        {"--record", &flags.record, "write the seed, the game's options and all input"},
        {"--replay", &flags.replay, "play a recording back to its end"},
        {"--save", &flags.save, "on exit, save the state"},
        {"--load", &flags.load, "start from a save; --ticks counts from there"},
        {"--exec", &flags.exec, "run console commands at the start, as in \"step 60; help\""},
        {"--check-determinism", &flags.check_determinism,
         "run every tick twice, and name a system that differs"},
        {"--stats", &flags.stats, "on exit, print mean milliseconds per tick, system and phase"},
        {"--hash", &flags.hash, "on exit, print the hash of the final state"},
    };
}

CLI::Option* declare(CLI::App& parser, const Option& option) {
    CLI::Option* declared = nullptr;
    try {
        declared = std::holds_alternative<bool*>(option.value)
                       ? parser.add_flag(option.name)
                       : parser.add_option(option.name)->type_name(placeholder_of(option));
    } catch (const CLI::ConstructionError& error) {
        panic("give the option '{}' another name: {}", option.name, error.what());
    }
    // The last of a repeated flag wins, so that a script's flags can be overridden.
    if (declared->nonpositional()) declared->take_last();
    return declared->description(option.help);
}

Error refuse_extra(const CLI::App& parser, const std::string& word) {
    if (!word.starts_with('-')) return {format_text("'{}' is one argument too many", word)};
    std::vector<std::string> names;
    for (const CLI::Option* option : parser.get_options())
        if (option->nonpositional()) names.push_back(option->get_name());
    return {format_text("there is no option '{}'{}", word,
                        suggest(word, std::vector<std::string_view>(names.begin(), names.end())))};
}

/// An unset shell variable or a forgotten name must not cost a recording, or swallow the next flag.
Result<> check_file_name(const Option& option, std::string_view name) {
    if (!name.empty() && !name.starts_with("--")) return {};
    return fail("{}: found '{}'; expected a file's name", option.name, name);
}

/// Only a file of the same kind may be read and then replaced.
Result<> check_files(const Flags& flags) {
    if (!flags.load.empty() && !flags.replay.empty())
        return fail("--load does not go with --replay, which holds the state that it starts from");
    struct Use {
        std::string_view flag, kind, path;
    };
    const std::array<Use, 5> uses{{{"--record", "replay", flags.record},
                                   {"--replay", "replay", flags.replay},
                                   {"--save", "save", flags.save},
                                   {"--load", "save", flags.load},
                                   {"--screenshot", "picture", flags.screenshot}}};
    for (const Use& one : uses)
        for (const Use& other : uses)
            if (!one.path.empty() && !other.path.empty() && one.kind != other.kind &&
                is_same_file(one.path, other.path))
                return fail("{} and {} both name '{}'; give each a file of its own", one.flag,
                            other.flag, one.path);
    return {};
}

}  // namespace

bool is_common_flag(std::string_view name) {
    Flags unused;
    return name == "--help" || std::ranges::count(common_options(unused), name, &Option::name) > 0;
}

Result<CommandLine> parse_command_line(const std::string& program, const std::string& description,
                                       std::span<const Option> options,
                                       std::span<const std::string> words) {
    CommandLine line;
    const std::vector<Option> common = common_options(line.flags);
    std::ranges::transform(options, std::back_inserter(line.defaults), value_of);

    CLI::App parser(description, program);
    parser.allow_extras()->set_help_flag("-h,--help", "print this and exit");
    for (const Option& option : options) declare(parser, option);
    for (const Option& option : common) {
        CLI::Option* declared = declare(parser, option)->group("OPTIONS OF EVERY LOAM GAME");
        if (std::holds_alternative<std::string*>(option.value)) declared->type_name("FILE");
    }

    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        return CommandLine{.help = parser.help()};
    } catch (const CLI::ParseError& error) {
        return fail("{}", error.what());
    }
    for (const std::string& extra : parser.remaining())
        if (extra != "--") return fail(refuse_extra(parser, extra));

    for (const std::span<const Option> list : {options, std::span(common)}) {
        for (const Option& option : list) {
            const CLI::results_t& given = parser.get_option(option.name)->results();
            if (given.empty()) continue;
            const bool is_common = list.data() == common.data();
            if (is_common && std::holds_alternative<std::string*>(option.value))
                if (auto named = check_file_name(option, given.back()); !named)
                    return fail(named.error());
            if (auto assigned = assign(option, given.back()); !assigned)
                return fail(assigned.error());
            if (!is_common && option.stored)
                line.game_arguments.push_back(option.name + "=" + given.back());
        }
    }
    return check_files(line.flags).map([&] { return std::move(line); });
}

}  // namespace loam::detail
