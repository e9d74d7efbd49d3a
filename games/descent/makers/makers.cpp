#include "makers/makers.hpp"

#include "makers/painters.hpp"

namespace descent::makers {

std::vector<PictureFolder> picture_folders() {
    std::vector<PictureFolder> folders{{std::string(assets_folder), screens()}};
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
