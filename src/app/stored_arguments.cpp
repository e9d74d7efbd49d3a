#include "stored_arguments.hpp"

#include "option_values.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/core/detail/file_names.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/user_files.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

using Arguments = std::span<const std::string>;

std::string_view name_in(std::string_view argument) {
    return argument.substr(0, argument.find('='));
}

std::string list_words(Arguments words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
    return text.empty() ? "no options" : text;
}

/// Null if the game has no such option, or the argument no value.
const Option* option_of(std::string_view argument, std::span<const Option> options) {
    const auto found = std::ranges::find(options, name_in(argument), &Option::name);
    return found != options.end() && found->name != argument ? &*found : nullptr;
}

/// Whether the second text names the same file as the first, or one that may have moved from there.
bool is_same_or_moved(std::string_view then, std::string_view now) {
    const auto file_name = [](std::string_view path) {
        return path.substr(path.find_last_of("/\\") + 1);
    };
    return is_same_file(then, now) ||
           (file_exists(now) && !file_exists(then) && file_name(then) == file_name(now));
}

/// One of the game's options, with its default.
struct Choice {
    const Option& option;
    const std::optional<std::string>& usual;

    [[nodiscard]] std::optional<std::string> value_in(Arguments arguments) const {
        const auto given = std::ranges::find(arguments, option.name, name_in);
        if (given == arguments.end() || *given == option.name) return usual;
        return respell(option, given->substr(option.name.size() + 1));
    }

    [[nodiscard]] std::optional<std::string> content_in(Arguments arguments) const {
        return option.slots_by(value_in(arguments).value_or(""));
    }

    [[nodiscard]] bool is_same_in(Arguments stored, Arguments given) const {
        if (option.slots_by) {
            const std::optional<std::string> content = content_in(stored);
            return !content || content == content_in(given);
        }
        const std::optional<std::string> then = value_in(stored);
        const std::optional<std::string> now = value_in(given);
        return then == now || (then && now && is_same_or_moved(*then, *now));
    }
};

std::vector<Choice> choices_of(std::span<const Option> options, const CommandLine& line) {
    std::vector<Choice> choices;
    choices.reserve(options.size());
    for (std::size_t index = 0; index < options.size(); ++index)
        choices.push_back({options[index], line.defaults.at(index)});
    return choices;
}

/// Relative to the user's folder, and empty for the default content.
std::string slot_folder_for(Arguments arguments, std::span<const Choice> choices) {
    std::string folder;
    for (const Choice& choice : choices) {
        if (!choice.option.slots_by || choice.is_same_in(arguments, {})) continue;
        const std::string content = choice.content_in(arguments).value_or("");
        std::string name;
        for (const char letter : content)
            name += std::string_view("%./\\:*?\"<>|").find(letter) == std::string_view::npos
                        ? std::string(1, letter)
                        : format_text("%{:02x}", static_cast<unsigned char>(letter));
        folder += format_text("content/{}/", unreserved_name(name));
    }
    return folder;
}

void warn_of_stay(std::string_view slot, const Error& cause) {
    log_warning("the slot '{}' stays where it is: {}", slot, cause.message);
}

/// It replaces no other save: a slot whose name is taken gets a number.
Result<> move_slot(const std::string& slot, const SaveSlots& from, const SaveSlots& to) {
    return from.read(slot)
        .and_then([&](const Bytes& save) {
            std::string name = slot;
            for (int number = 2; to.read(name).value_or(save) != save; ++number)
                name = format_text("{}-{}", slot, number);
            return to.write(name, save);
        })
        .map([&] {
            // A browser may still refuse the copy.
            commit_user_files({}, [from, slot](const Result<>& stored) {
                const Result<> moved = stored.and_then([&] { return from.remove(slot); });
                if (!moved) warn_of_stay(slot, moved.error());
            });
        });
}

}  // namespace

Result<> restore_arguments(std::string_view source, Arguments recorded,
                           std::span<const Option> options, CommandLine& line) {
    std::vector<std::string>& given = line.game_arguments;
    for (const Choice& choice : choices_of(options, line))
        if (const auto argument = std::ranges::find(given, choice.option.name, name_in);
            argument != given.end() && !choice.is_same_in(recorded, given))
            log_warning("{} was not recorded with {}, so it may play differently", source,
                        *argument);

    for (const std::string& argument : recorded) {
        const Option* const option = option_of(argument, options);
        if (option == nullptr)
            return fail("{}: recorded with '{}', which this game does not have", source, argument);
        if (std::ranges::find(given, option->name, name_in) != given.end()) continue;
        if (auto assigned = assign(*option, argument.substr(option->name.size() + 1)); !assigned)
            return fail("{}: {}", source, assigned.error().message);
        given.push_back(argument);
    }
    return {};
}

Result<> check_same_content(std::string_view source, Arguments saved,
                            std::span<const Option> options, const CommandLine& line) {
    const auto is_known = [&](const std::string& argument) {
        return option_of(argument, options) != nullptr;
    };
    const auto agrees = [&](const Choice& choice) {
        return choice.option.start_only || choice.is_same_in(saved, line.game_arguments);
    };
    if (std::ranges::all_of(saved, is_known) &&
        std::ranges::all_of(choices_of(options, line), agrees))
        return {};
    return fail("{}: it was saved with {}, and this run has {}; start the game with --load and "
                "that file",
                source, list_words(saved), list_words(line.game_arguments));
}

std::string prepare_slot_folder(const std::string& user_folder, std::span<const Option> options,
                                const CommandLine& line) {
    const auto parts_slots = [](const Option& option) { return option.slots_by != nullptr; };
    if (user_folder.empty() || std::ranges::none_of(options, parts_slots)) return user_folder;

    const std::vector<Choice> choices = choices_of(options, line);
    const SaveSlots common(user_folder);
    for (const std::string& slot : common.names()) {
        const Result<SaveSummary> save = common.summary(slot);
        const std::string folder = save ? slot_folder_for(save->arguments, choices) : "";
        if (folder.empty()) continue;
        if (const Result<> moved = move_slot(slot, common, SaveSlots(user_folder + folder)); !moved)
            warn_of_stay(slot, moved.error());
    }
    return user_folder + slot_folder_for(line.game_arguments, choices);
}

}  // namespace loam::detail
