#pragma once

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

struct WriteHandles {
    std::string folder;
    std::string header;
    bool check_shaders = false;
};

struct InspectFile {
    std::string path;
    bool as_json = false;
};

struct PackAssets {
    std::string folder;
    std::string pack;
};

using Request = std::variant<ShowHelp, PackAtlases, WriteHandles, InspectFile, PackAssets>;

[[nodiscard]] Result<Request> parse_command_line(int argc, char** argv);

}  // namespace loam::tool
