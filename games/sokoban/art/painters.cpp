#include "art/painters.hpp"

#include <loam/core/file.hpp>
#include <loam/media/png.hpp>

namespace sokoban::art {

loam::Result<> paint_into(std::string_view folder) {
    Pictures sprites;
    paint_masonry(sprites);
    paint_gardener(sprites);
    paint_props(sprites);
    paint_meadow(sprites);
    paint_signs(sprites);

    if (auto created = loam::create_folder(folder); !created) return created;
    for (const auto& [handle, picture] : sprites) {
        const std::string_view path = loam::KnownPaths::find(handle.id);
        const std::string file =
            loam::format_text("{}/{}.png", folder, path.substr(path.find('/') + 1));
        if (auto written = loam::write_png(file, picture); !written) return written;
    }
    return {};
}

}  // namespace sokoban::art
