#include "descent/brush.hpp"

#include <loam/core/random.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace assetgen::descent {
namespace {

IVec2 size_of_text(std::string_view picture) {
    IVec2 size{};
    for (picture = trim(picture); !picture.empty(); ++size.y) {
        const std::string_view row = picture.substr(0, picture.find_first_of(" \n"));
        const int width = static_cast<int>(row.size());
        require(size.y == 0 || width == size.x, "the row {} is {} long; the one above is {}", row,
                width, size.x);
        size.x = width;
        picture = trim(picture.substr(row.size()));
    }
    return size;
}

}  // namespace

Image drawn(std::string_view picture, const Dyes& dyes) {
    static constexpr std::array extremes{ink, glint};
    const auto key = std::to_array<Shades>({{"#*", extremes},
                                            {"1234", steel},
                                            {"5678", timber},
                                            {"ABCD", bone},
                                            {"JKLM", gold},
                                            {"stuv", skin},
                                            {"abcd", dyes.main},
                                            {"wxyz", dyes.trim},
                                            {"opqr", dyes.glow}});
    Image image(size_of_text(picture));
    stamp(image, {}, picture, key);
    return image;
}

Image painted(IVec2 size, FunctionRef<Color(IVec2)> color_at) {
    Image image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) image[{x, y}] = color_at({x, y});
    return image;
}

Image inked(const Image& image) {
    Image larger(image.size() + 2);
    larger.paste(image, {1, 1});
    outline(larger, ink);
    return larger;
}

Image stretched(const Image& image, IVec2 size) {
    return painted(glm::abs(size), [&](IVec2 pixel) {
        IVec2 source = (2 * pixel + 1) * image.size() / (2 * glm::abs(size));
        for (const int axis : {0, 1})
            if (size[axis] < 0) source[axis] = image.size()[axis] - 1 - source[axis];
        return image[source];
    });
}

Image turned(const Image& image, int quarters) {
    if (quarters % 4 == 0) return image;
    const IVec2 size = image.size();
    return turned(painted({size.y, size.x},
                          [&](IVec2 pixel) { return image[{pixel.y, size.y - 1 - pixel.x}]; }),
                  (quarters + 3) % 4);
}

Image framed(const Image& image, IVec2 frame, int clearance) {
    const IVec2 slack = frame - image.size();
    require(slack.x >= 0 && slack.y >= clearance, "a picture of {}x{} does not fit its frame",
            image.size().x, image.size().y);
    Image result(frame);
    result.paste(image, {slack.x / 2, slack.y - clearance});
    return result;
}

Image sheet_of(std::span<const Image> frames, int across) {
    const IVec2 size = frames.front().size();
    const int count = static_cast<int>(frames.size());
    Image sheet(size * IVec2{across, count / across});
    for (int index = 0; index < count; ++index)
        sheet.paste(frames[index], size * IVec2{index % across, index / across});
    return sheet;
}

Color dithered(std::span<const Color> colors, float amount, IVec2 pixel) {
    constexpr std::array<float, 4> thresholds{0.35F, 0.55F, 0.65F, 0.45F};
    const float place = std::clamp(amount, 0.0F, 1.0F) * static_cast<float>(colors.size() - 1);
    return colors[static_cast<std::size_t>(place + thresholds.at(pixel.x % 2 + pixel.y % 2 * 2))];
}

float speckle(IVec2 point, int seed) {
    return Random((std::int64_t{seed} * 4099 + point.y) * 4099 + point.x).unit();
}

}  // namespace assetgen::descent
