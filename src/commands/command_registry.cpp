#include "command_arguments.hpp"
#include "command_syntax.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam {
namespace {

void check_parameters(const ConsoleCommand& command) {
    bool optional_seen = false;
    for (const TypeInfo* const& type : command.parameters) {
        require(detail::can_be_typed(*type),
                "command '{}': nobody can type a {}; take numbers, bools, enums and strings",
                command.signature, type->name);
        const bool optional = detail::may_be_left_out(*type);
        require((optional || !optional_seen) &&
                    (type->kind != TypeKind::list || &type == &command.parameters.back()),
                "command '{}': put optional parameters after the others, and a vector last",
                command.signature);
        optional_seen = optional;
    }
}

/// Of sorted words. It never ends inside a character.
std::string_view common_start(std::span<const std::string> words) {
    const std::string_view first = words.front();
    auto size =
        static_cast<std::size_t>(std::ranges::mismatch(first, words.back()).in1 - first.begin());
    while (size > 0 && size < first.size() && continues_code_point(first[size])) --size;
    return first.substr(0, size);
}

}  // namespace

Result<std::string> CommandCall::run(const CommandContext& context) const {
    for (const TypeKey* service : command->services)
        if (context.services == nullptr || context.services->find(*service, true) == nullptr)
            return fail("{}: it takes {}&, which this program does not provide to its commands",
                        name, service->name());
    Result<std::string> reply = command->run(context, arguments.data());
    if (!reply) return fail("{}: {}", name, reply.error().message);
    return reply;
}

void CommandRegistry::add(ConsoleCommand command) {
    check_parameters(command);
    std::vector<std::string> words = detail::split_commands(command.signature).commands.front();
    require(!words.empty() && words.size() <= command.parameters.size() + 1,
            "command '{}': give its name, and at most one more word for each of its {} parameters",
            command.signature, command.parameters.size());
    words.resize(command.parameters.size() + 1);

    Entry entry{.command = std::move(command), .name = words.front(), .usage = words.front()};
    for (std::size_t i = 0; i < entry.command.parameters.size(); ++i) {
        entry.placeholders.push_back(detail::usage_of(*entry.command.parameters[i], words[i + 1]));
        entry.usage += ' ' + entry.placeholders.back();
    }
    const bool is_new = entries_.try_emplace(to_lower(words.front()), std::move(entry)).second;
    require(is_new, "there is a command '{}' already; give this one another name", words.front());
}

Result<const CommandRegistry::Entry*> CommandRegistry::find(std::string_view name) const {
    if (const auto found = entries_.find(to_lower(name)); found != entries_.end())
        return &found->second;
    const std::vector<std::string> all = names();
    const std::string_view meant =
        closest(name, std::vector<std::string_view>(all.begin(), all.end()));
    if (meant.empty()) return fail("there is no command '{}'; 'help' lists them", name);
    return fail("there is no command '{}'; did you mean '{}'?", name, meant);
}

Result<CommandCall> CommandRegistry::prepare_call(std::span<const std::string> words) const {
    const Result<const Entry*> found = find(words.front());
    if (!found) return fail(found.error());
    const auto& [command, name, placeholders, usage] = **found;

    CommandCall call{name, &command};
    words = words.subspan(1);
    for (std::size_t i = 0; i < command.parameters.size(); ++i) {
        Result<Any> argument = detail::read_argument(*command.parameters[i], words);
        if (!argument)
            return fail("{}: {} {} (usage: {})", name, placeholders[i], argument.error().message,
                        usage);
        call.arguments.push_back(std::move(*argument));
    }
    if (!words.empty())
        return fail("{}: '{}' is one argument too many (usage: {})", name, words.front(), usage);
    return call;
}

Result<std::vector<CommandCall>> CommandRegistry::parse(std::string_view line) const {
    const detail::SplitLine split = detail::split_commands(line);
    if (split.ends_in_quotes)
        return fail("the quote is never closed: {}", line.substr(split.last_word_start));
    std::vector<CommandCall> calls;
    for (const std::vector<std::string>& words : split.commands) {
        if (words.empty()) continue;
        Result<CommandCall> call = prepare_call(words);
        if (!call) return fail(call.error());
        calls.push_back(std::move(*call));
    }
    return calls;
}

std::vector<std::string> CommandRegistry::words_after(std::span<const std::string> words) const {
    if (words.empty()) return names();
    const Result<const Entry*> found = find(words.front());
    if (!found || (*found)->command.parameters.empty()) return {};
    const ConsoleCommand& command = (*found)->command;

    const std::size_t count = command.parameters.size();
    const TypeInfo& parameter = *command.parameters[std::min(words.size(), count) - 1];
    if (words.size() > count && parameter.kind != TypeKind::list) return {};
    if (detail::word_type(parameter).kind == TypeKind::string && command.suggestions)
        return command.suggestions();
    return detail::choices_of(parameter);
}

Completion CommandRegistry::complete(std::string_view line) const {
    detail::SplitLine split = detail::split_commands(line);
    std::vector<std::string>& words = split.commands.back();
    if (split.last_word_start == std::string_view::npos) words.emplace_back();
    const std::string begun = to_lower(words.back());

    Completion completion{.line = std::string(line),
                          .candidates = words_after(std::span(words).first(words.size() - 1)),
                          .help = help(words.front()).value_or("")};
    std::vector<std::string>& candidates = completion.candidates;
    std::erase_if(candidates, [&](const auto& word) { return !to_lower(word).starts_with(begun); });
    std::ranges::sort(candidates);
    if (candidates.empty()) return completion;

    const std::string_view common = common_start(candidates);
    if (candidates.size() > 1 && common.size() <= begun.size()) return completion;
    std::string word = detail::quote_word(common);
    if (candidates.size() == 1) {
        word += ' ';
    } else if (word != common) {
        word.pop_back();  // The closing quote, since more is to come.
    }
    completion.line = std::string(line.substr(0, split.last_word_start)) + word;
    return completion;
}

std::vector<std::string> CommandRegistry::names() const {
    std::vector<std::string> all;
    all.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) all.push_back(entry.name);
    return all;
}

std::string CommandRegistry::help() const {
    constexpr std::size_t widest_column = 32;
    std::size_t width = 0;
    for (const auto& [key, entry] : entries_)
        if (entry.usage.size() <= widest_column) width = std::max(width, entry.usage.size());
    std::string text;
    for (const auto& [key, entry] : entries_)
        text += format_text("{:{}}  {}\n", entry.usage, width, entry.command.description);
    return text;
}

Result<std::string> CommandRegistry::help(std::string_view name) const {
    return find(name).map([](const Entry* entry) {
        return format_text("{}  {}", entry->usage, entry->command.description);
    });
}

void add_help_command(CommandRegistry& registry) {
    registry.add({"help command", "lists the commands, or explains one",
                  [&registry](const std::optional<std::string>& name) {
                      return name ? registry.help(*name) : Result<std::string>(registry.help());
                  },
                  [&registry] { return registry.names(); }});
}

}  // namespace loam
