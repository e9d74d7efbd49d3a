#include "pages.hpp"

#include <loam/media/detail/atlas_pages.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// The padding repeats the edge, so that filtering near it meets no other colour.
void paste_extruded(Image& page, const Image& image, IRect area, int padding) {
    const IRect padded = area.grown(padding);
    for (IVec2 at = padded.position; at.y < padded.end().y; ++at.y)
        for (at.x = padded.position.x; at.x < padded.end().x; ++at.x)
            page[at] = image[glm::clamp(at - area.position, IVec2(0), area.size - 1)];
}

Result<std::vector<IVec2>> measure_images(const ImageGroup& group, int padding) {
    std::vector<IVec2> sizes;
    for (const auto& [key, path] : group.paths) {
        const Result<Bytes> bytes = read_bytes(path);
        if (!bytes) return fail(bytes.error());
        const Result<IVec2> size = measure_image(*bytes, path);
        if (!size) return fail(size.error());
        const IVec2 padded = *size + 2 * padding;
        if (std::max(padded.x, padded.y) > limits::image_side)
            return fail("{}: with its padding the image is {}x{}; the limit is {} pixels a side",
                        path, padded.x, padded.y, limits::image_side);
        sizes.push_back(*size);
    }
    return sizes;
}

/// It holds one image at a time.
Result<Image> draw_page(const ImageGroup& group, const Atlas& atlas, int number, int padding) {
    Image page(atlas.pages[number].size);
    for (const auto& [key, path] : group.paths) {
        const AtlasRegion& region = *atlas.region(key);
        if (region.page != number) continue;
        const Result<Image> image = read_image(path);
        if (!image) return fail(image.error());
        if (image->size() != region.area.size)
            return fail("{}: it has changed while it was being packed", path);
        paste_extruded(page, *image, region.area, padding);
    }
    return page;
}

}  // namespace

Result<PackedImages> pack_images(const ImageGroup& group, const PackingOptions& options) {
    const Result<std::vector<IVec2>> sizes = measure_images(group, options.padding);
    if (!sizes) return fail(sizes.error());
    const Packing packing = pack_rectangles(*sizes, options);

    PackedImages packed;
    Atlas& atlas = packed.atlas;
    for (const IVec2 size : packing.pages) atlas.pages.push_back({.size = size});
    for (auto region = packing.regions.begin(); const auto& [key, path] : group.paths) {
        // The page, and beside it first an image and then the encoder's buffer.
        if (const Result<> room = check_memory(path, 2 * image_bytes(packing.pages[region->page]));
            !room)
            return fail(room.error());
        atlas.regions[key] = *region++;
    }
    for (int page = 0; page < std::ssize(atlas.pages); ++page) {
        Result<Bytes> png =
            draw_page(group, atlas, page, options.padding).and_then([](const Image& picture) {
                return encode_png(picture);
            });
        if (!png) return fail(png.error());
        seal_page(*png);
        atlas.pages[page].hash = digest(*png);
        packed.pngs.push_back(std::move(*png));
    }
    return packed;
}

}  // namespace loam::detail
