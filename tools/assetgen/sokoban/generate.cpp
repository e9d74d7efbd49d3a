#include "art/painters.hpp"

#include "workshop/generator.hpp"

namespace sokoban::art {

loam::Result<> paint_into(std::string_view folder) {
    Pictures sprites;
    paint_masonry(sprites);
    paint_gardener(sprites);
    paint_props(sprites);
    paint_meadow(sprites);
    paint_signs(sprites);

    for (const auto& [handle, picture] : sprites) {
        const std::string_view path = loam::KnownPaths::find(handle.id);
        const std::string_view name = path.substr(path.find('/') + 1);
        if (auto written = workshop::write_picture(folder, name, picture); !written) return written;
    }
    return {};
}

}  // namespace sokoban::art
