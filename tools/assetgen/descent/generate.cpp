#include "makers/makers.hpp"

#include "makers/painters.hpp"

namespace descent::makers {

std::vector<PictureFolder> picture_folders() {
    std::vector<PictureFolder> folders{{std::string(assets_folder), screens()}};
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

Result<> write_all(std::string_view root) {
    for (const auto& [path, pictures] : picture_folders())
        for (const auto& [name, image] : pictures)
            if (Result<> written = write_picture(format_text("{}/{}", root, path), name, image);
                !written)
                return written;

    const std::string assets = format_text("{}/{}", root, assets_folder);
    for (const auto& [name, loop] : tunes())
        if (Result<> written = write_music(assets, name, loop); !written) return written;
    return write_effects(assets, effects());
}

}  // namespace descent::makers
