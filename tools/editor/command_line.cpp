#include "command_line.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <CLI/CLI.hpp>

namespace loam::editor {
namespace {

/// `read` returns nothing for a word that it does not take.
template <class Value, class Read>
CLI::Option* declare(CLI::App& parser, const std::string& flag, Value& value, const Read& read,
                     const std::string& expected, const std::string& help) {
    const auto assign = [=, &value](const std::string& word) {
        const auto found = read(word);
        if (!found)
            throw CLI::ValidationError(flag,
                                       format_text("found '{}'; expected {}", word, expected));
        const auto taken = *found;
        value = taken;
    };
    return parser.add_option_function<std::string>(flag, assign, help);
}

std::optional<IVec2> read_size(std::string_view word) {
    const std::size_t cross = word.find_first_of("xX");
    const IVec2 size{parse_number<int>(word.substr(0, cross)).value_or(0),
                     parse_number<int>(word.substr(cross + 1)).value_or(0)};
    const bool fits = cross != std::string_view::npos && std::min(size.x, size.y) >= 1 &&
                      std::max(size.x, size.y) <= limits::image_side;
    return fits ? std::optional(size) : std::nullopt;
}

std::optional<int> read_depth(std::string_view word) {
    const std::optional<int> depth = parse_number<int>(word);
    return depth && Depths{}.contains(*depth) ? depth : std::nullopt;
}

std::optional<ViewKind> read_view(std::string_view word) {
    if (word == "iso") return ViewKind::isometric;
    return word == "topdown" ? std::optional(ViewKind::top_down) : std::nullopt;
}

std::optional<Tab> read_tab(std::string_view word) {
    for (std::size_t index = 0; index < tab_names.size(); ++index)
        if (to_lower(tab_names.at(index)) == word) return static_cast<Tab>(index);
    return std::nullopt;
}

}  // namespace

Result<EditorFlags> parse_flags(int argc, char** argv) {
    EditorFlags flags;
    CLI::App parser("Edits a project's rooms, catalog and manifest.", "loam-editor");
    parser.option_defaults()->take_last();
    CLI::Option* const project =
        parser
            .add_option("--project", flags.project,
                        "a name under projects/, or a path; the only project by default")
            ->type_name("NAME");
    CLI::Option* const create =
        parser.add_option("--new", flags.new_project, "create a project there, and open it")
            ->type_name("DIR")
            ->excludes(project);
    declare(parser, "--view", flags.view, &read_view, "iso or topdown", "of the new project")
        ->type_name("iso|topdown")
        ->needs(create);
    CLI::Option* const check =
        parser.add_flag("--check", flags.check, "do what `loam check` does, with no window");
    parser
        .add_option("--game", flags.game,
                    "what F5 starts, instead of the project's game or loam-play")
        ->type_name("PROGRAM");
    declare(parser, "--tab", flags.tab, &read_tab, "rooms, catalog, project, floor or text",
            "the first to be shown: rooms, catalog, project, floor or text")
        ->type_name("NAME");
    declare(parser, "--depth", flags.depth, &read_depth,
            format_text("a whole number from 1 to {}", Depths::deepest),
            "of the preview; the project's first by default")
        ->type_name("N");
    declare(parser, "--seed", flags.seed, &parse_number<std::uint64_t>, "a whole number, 0 or more",
            "of the preview; 1 by default")
        ->type_name("N");
    declare(parser, "--size", flags.size, &read_size,
            format_text("a size such as 1280x720, with sides from 1 to {}", limits::image_side),
            "the window's size")
        ->type_name("WxH");
    parser
        .add_option("--screenshot", flags.screenshot,
                    "save what the window would show, and exit; it needs no display")
        ->type_name("FILE.png")
        ->excludes(check);

    try {
        parser.parse(argc, parser.ensure_utf8(argv));
    } catch (const CLI::CallForHelp&) {
        flags.help = parser.help();
    } catch (const CLI::ParseError& error) {
        return fail("{}; see loam-editor --help", error.what());
    }
    return flags;
}

}  // namespace loam::editor
