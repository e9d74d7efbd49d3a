#include "ldtk.hpp"
#include "tiled.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam {

const MapLayer* MapLevel::find_layer(std::string_view layer_name) const {
    const auto found = std::ranges::find(layers, layer_name, &MapLayer::name);
    return found == layers.end() ? nullptr : &*found;
}

Result<const MapLevel*> MapFile::find_level(std::string_view name) const {
    std::vector<std::string> names;
    for (const MapWorld& world : worlds)
        for (const MapLevel& level : world.levels) {
            const std::string full = world.name + "/" + level.name;
            if (name.empty() || name == level.name || name == full) return &level;
            names.push_back(worlds.size() > 1 ? full : level.name);
        }
    if (names.empty()) return fail("the map has no levels");
    const std::vector<std::string_view> known(names.begin(), names.end());
    return fail("there is no level '{}'{}", name, suggest(name, known));
}

bool has_map_extension(std::string_view path) {
    const std::string extension = file_extension(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".world" ||
           extension == ".ldtk";
}

bool is_map(const Json& document) {
    if (document.kind != Json::Kind::object) return false;
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    const Json* const type = document.find("type");
    return (has("jsonVersion") && has("defs")) ||
           (has("tilewidth") && (type ? type->text == "map" : has("orientation")));
}

Result<MapFile> read_map(std::string_view path, std::string_view root) {
    maps::MapBuilder builder(root);
    const Result<maps::MapNode> top = builder.open(normalized_path(path));
    if (!top) return fail(top.error());

    const maps::MapNode type = (*top)["type"];
    if ((*top)["jsonVersion"])
        maps::read_ldtk_project(*top, builder);
    else if (type ? type.text() == "map" : static_cast<bool>((*top)["orientation"]))
        maps::read_tiled_map(*top, builder);
    else if (type ? type.text() == "world" : (*top)["maps"] || (*top)["patterns"])
        maps::read_tiled_world(*top, builder);
    else
        top->fault(format_text("found {}; expected a Tiled map or an LDtk project",
                               type ? format_text("a '{}'", type.text()) : "some other document"));
    return builder.finish();
}

}  // namespace loam
