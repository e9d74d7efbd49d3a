#include "makers/makers.hpp"

#include "makers/painters.hpp"

namespace descent::makers {

std::vector<PictureFolder> picture_folders() {
    return {{assets_folder, screens()},
            {"projects/descent/sprites", mine_actors()},
            {"projects/descent/sprites", mine_gear()},
            {"projects/descent/sprites", mine_props()},
            {"projects/hollow/sprites", tree_actors()},
            {"projects/hollow/sprites", tree_gear()},
            {"projects/hollow/sprites", tree_props()}};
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
