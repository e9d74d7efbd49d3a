#pragma once

#include "asset_commands.hpp"
#include "floor_commands.hpp"
#include "map_command.hpp"
#include "new_command.hpp"
#include "path_command.hpp"
#include "portability_check.hpp"

#include <loam/atlas/build.hpp>

#include <variant>

namespace loam::tool {

struct ShowHelp {
    std::string text;
};

struct PackAtlases {
    std::string source;
    std::string output;
    AtlasOptions options;
};

struct InspectFile {
    std::string path;
    bool as_json = false;
};

using Request = std::variant<ShowHelp, PackAtlases, WriteHandles, InspectFile, DrawMap, PackAssets,
                             SolveScenarios, PrintFloor, CheckProject, NewGame, CheckPortability>;

[[nodiscard]] Result<Request> parse_command_line(int argc, char** argv);

}  // namespace loam::tool
