#include "command_line.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/key_lines.hpp>

#include <CLI/CLI.hpp>

#include <array>

namespace loam::tool {
namespace {

CLI::App* declare(CLI::App& parser, PackAtlases& request) {
    CLI::App* const command = parser.add_subcommand("atlas", "pack a folder's images into atlases");
    command->add_option("SOURCE", request.source, "the folder of images")->required();
    command->add_option("OUTPUT", request.output, "the folder for the atlases")->required();
    AtlasOptions& options = request.options;
    command->option_defaults()->always_capture_default();
    command->add_option("--group-depth", options.group_depth,
                        "one atlas for each group of this many leading folders");
    command->add_option("--page-size", options.packing.page_size, "the longest side of a page");
    command->add_option("--padding", options.packing.padding, "pixels around every image");
    command->add_option("--root-name", options.root_name, "of the atlas for images in no group");
    command->add_flag("--force", options.force, "rebuild even what is up to date");
    return command;
}

CLI::App* declare(CLI::App& parser, WriteHandles& request) {
    CLI::App* const command =
        parser.add_subcommand("assets", "write a C++ header with a typed handle for each asset");
    command->add_option("DIR", request.folder, "the assets folder")->required();
    command->add_option("OUT.hpp", request.header, "the header")->required();
    command->add_flag("--check-shaders", request.check_shaders,
                      "compile each .glsl file, if glslangValidator is on the PATH");
    return command;
}

CLI::App* declare(CLI::App& parser, InspectFile& request) {
    CLI::App* const command =
        parser.add_subcommand("inspect", "say what Loam sees in an asset, or why it cannot load");
    command->add_option("FILE", request.path, "the asset")->required();
    command->add_flag("--json", request.as_json, "print one JSON object");
    return command;
}

CLI::App* declare(CLI::App& parser, DrawMap& request) {
    CLI::App* const command =
        parser.add_subcommand("map", "draw a Tiled map, or a level of an LDtk project");
    command->add_option("MAP", request.map, "the .tmx, .tmj, .json or .ldtk file")->required();
    command->add_option("OUT.png", request.picture, "the picture")->required();
    command->add_option("--level", request.level, "NAME or WORLD/NAME; the first by default");
    command->add_flag("--world", request.world, "draw all levels of its world, each in its place");
    command->add_flag("--no-objects", request.no_objects, "leave out objects and entities");
    return command;
}

CLI::App* declare(CLI::App& parser, PackAssets& request) {
    CLI::App* const command = parser.add_subcommand(
        "pack", "put a game's assets into one file, for shipping or for the web");
    command->add_option("DIR", request.folder, "the assets folder")->required();
    command->add_option("OUT.pack", request.pack, "the pack")->required();
    command->add_option("DATA", request.data, "more folders, each packed under its last name")
        ->take_all();
    return command;
}

CLI::App* declare(CLI::App& parser, SolveScenarios& request) {
    CLI::App* const command =
        parser.add_subcommand("path", "print the shortest length for each Moving AI scenario");
    command->add_option("MAP", request.map, "the .map file")->required();
    command->add_option("SCEN", request.scenarios, "its .scen file")->required();
    command->add_option("--algorithm", request.algorithm, "all give the same lengths")
        ->check(CLI::IsMember({"astar", "dijkstra", "jps", "flow"}))
        ->capture_default_str();
    return command;
}

void declare_project(CLI::App& command, std::string& project) {
    command.add_option("--project", project,
                       "a name under projects/, or a path; the only project by default");
}

/// CLI11 would take "-1" for the greatest number, and "010" for 8.
template <class Number, class Value>
void declare_number(CLI::App& command, const std::string& flag, Value& value, Number least,
                    Number most, const std::string& help) {
    const auto read = [=, &value](const std::string& word) {
        const std::optional<Number> number = parse_number<Number>(word);
        if (!number || *number < least || *number > most)
            throw CLI::ValidationError(
                flag, format_text("found '{}'; expected a whole number from {} to {}", word, least,
                                  most));
        value = number.value_or(least);
    };
    command.add_option_function<std::string>(flag, read, help)->type_name("N");
}

CLI::App* declare(CLI::App& parser, PrintFloor& request) {
    CLI::App* const command = parser.add_subcommand("floor", "print one of a project's floors");
    declare_project(*command, request.project);
    declare_number(*command, "--depth", request.depth, 1, Depths::deepest,
                   "which floor; the project's first by default");
    declare_number<std::uint64_t>(*command, "--seed", request.seed, 0, UINT64_MAX, "1 by default");
    command->add_flag("--json", request.as_json, "print one JSON object");
    return command;
}

CLI::App* declare(CLI::App& parser, CheckProject& request) {
    CLI::App* const command =
        parser.add_subcommand("check", "find a project's mistakes, and try 1,000 of its floors");
    declare_project(*command, request.project);
    return command;
}

CLI::App* declare(CLI::App& parser, NewGame& request) {
    CLI::App* const command = parser.add_subcommand("new", "write a small game to start from");
    command->add_option("DIR", request.folder, "a new or empty folder, which names the game")
        ->required();
    return command;
}

CLI::App* declare(CLI::App& parser, CheckPortability& request) {
    CLI::App* const command = parser.add_subcommand(
        "portability", "name what a game's C++ uses that gives another result on another target");
    command->add_option("PATH", request.paths, "source files, and the folders of their headers")
        ->required()
        ->take_all();
    return command;
}

}  // namespace

Result<Request> parse_command_line(int argc, char** argv) {
    CLI::App parser("Loam's tool for games, assets and projects.", "loam");
    parser.require_subcommand(1);
    parser.option_defaults()->take_last();
    PackAtlases atlases;
    PackAssets pack;
    WriteHandles handles;
    InspectFile inspect;
    DrawMap map;
    const CLI::App* const atlas_command = declare(parser, atlases);
    const CLI::App* const map_command = declare(parser, map);
    const CLI::App* const pack_command = declare(parser, pack);
    const CLI::App* const handles_command = declare(parser, handles);
    declare(parser, inspect);
    SolveScenarios scenarios;
    const CLI::App* const path_command = declare(parser, scenarios);
    PrintFloor floor;
    const CLI::App* const floor_command = declare(parser, floor);
    CheckProject check;
    const CLI::App* const check_command = declare(parser, check);
    NewGame game;
    const CLI::App* const new_command = declare(parser, game);
    CheckPortability portability;
    const CLI::App* const portability_command = declare(parser, portability);

    try {
        parser.parse(argc, parser.ensure_utf8(argv));
    } catch (const CLI::CallForHelp&) {
        return ShowHelp{parser.help()};
    } catch (const CLI::ParseError& error) {
        if (!parser.get_subcommands().empty())
            return fail("{}; see loam {} --help", error.what(),
                        parser.get_subcommands()[0]->get_name());
        static constexpr std::array<std::string_view, 10> commands{
            "assets", "atlas", "check", "floor", "inspect",
            "map",    "new",   "pack",  "path",  "portability"};
        if (argc < 2)
            return fail("expected a command: assets, atlas, check, floor, inspect, map, new, pack, "
                        "path or portability");
        return fail("there is no command '{}'{}", argv[1], suggest(argv[1], commands));
    }
    if (atlas_command->parsed())
        return check_atlas_options(atlases.options).map([&] { return Request(atlases); });
    if (new_command->parsed()) return game;
    if (portability_command->parsed()) return portability;
    if (map_command->parsed()) return map;
    if (pack_command->parsed()) return pack;
    if (path_command->parsed()) return scenarios;
    if (floor_command->parsed()) return floor;
    if (check_command->parsed()) return check;
    return handles_command->parsed() ? Request(handles) : Request(inspect);
}

}  // namespace loam::tool
