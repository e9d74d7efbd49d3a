#include "descent/parts.hpp"
#include "generators.hpp"

namespace assetgen::descent {

std::vector<Folder> generate() {
    std::vector<Folder> folders{{.path = "games/descent/assets",
                                 .pictures = screens(),
                                 .effects = effects(),
                                 .music = tunes()}};
    const auto add_project = [&](std::string_view name, std::initializer_list<Pictures> sprites,
                                 const std::vector<Pictures>& themes) {
        for (const Pictures& group : sprites)
            folders.push_back({format_text("projects/{}/sprites", name), group});
        for (int theme = 0; const Pictures& tiles : themes)
            folders.push_back({format_text("projects/{}/tiles/{}", name, ++theme), tiles});
    };
    add_project("descent", {mine_actors(), mine_gear(), mine_props()}, mine_themes());
    add_project("hollow", {tree_actors(), tree_gear(), tree_props()}, tree_themes());
    return folders;
}

}  // namespace assetgen::descent
