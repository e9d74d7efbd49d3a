#include "art/painters.hpp"

#include "art/sheet.hpp"

namespace sokoban::art {

loam::Image paint_sheet() {
    loam::Image sprites(sheet::size);
    paint_masonry(sprites);
    paint_gardener(sprites);
    paint_props(sprites);
    paint_meadow(sprites);
    return sprites;
}

}  // namespace sokoban::art
