#include "free_space.hpp"

#include <loam/atlas/packing.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/limits.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace loam {
namespace {

struct Box {
    std::size_t index = 0;  // Among the caller's sizes.
    IRect area{};           // With the padding.
};
using Boxes = std::vector<Box>;

int area_of(IVec2 size) {
    return size.x * size.y;
}

IVec2 page_around(IVec2 size) {
    return IVec2(std::bit_ceil(static_cast<unsigned>(size.x)),
                 std::bit_ceil(static_cast<unsigned>(size.y)));
}

/// One try at filling a page.
struct Attempt {
    Boxes placed;
    Boxes left;
    IVec2 extent{};
    int covered = 0;

    /// It holds more, or else needs a smaller page, or else leaves fewer holes.
    [[nodiscard]] bool beats(const Attempt& other) const {
        const auto rank = [](const Attempt& each) {
            return std::array{-each.covered, area_of(page_around(each.extent)),
                              area_of(each.extent), std::max(each.extent.x, each.extent.y)};
        };
        return rank(*this) < rank(other);
    }
};

Attempt fill(const Boxes& boxes, IVec2 room) {
    detail::FreeSpace space(room);
    Attempt attempt;
    for (Box box : boxes) {
        const std::optional<IVec2> place = space.take(box.area.size);
        box.area.position = place.value_or(IVec2{});
        (place ? attempt.placed : attempt.left).push_back(box);
        if (!place) continue;
        attempt.extent = glm::max(attempt.extent, box.area.end());
        attempt.covered += area_of(box.area.size);
    }
    return attempt;
}

/// The tallest first, the widest first and the largest first. None wins on every input.
std::array<Boxes, 3> orders_of(const Boxes& boxes) {
    const auto sorted_by = [&](auto key) {
        Boxes sorted = boxes;
        std::ranges::sort(sorted, [&](const Box& a, const Box& b) {
            return std::pair(key(b.area.size), a.index) < std::pair(key(a.area.size), b.index);
        });
        return sorted;
    };
    return {sorted_by([](IVec2 size) { return std::pair(size.y, size.x); }),
            sorted_by([](IVec2 size) { return std::pair(size.x, size.y); }),
            sorted_by([](IVec2 size) { return std::pair(area_of(size), size.y); })};
}

/// Those that could give the boxes of `full` a tighter page, without making it a thin strip.
std::vector<int> widths_to_try(const Attempt& full, int page_size) {
    const int square = static_cast<int>(std::sqrt(full.covered));
    int narrowest = std::max(full.covered / page_size, square / 2);
    int widest_box = 0;
    for (const Box& box : full.placed) widest_box = std::max(widest_box, box.area.size.x);
    narrowest = std::max(narrowest, widest_box);
    const int widest = std::min(page_around(IVec2(std::max(2 * square, widest_box))).x, page_size);

    // A few boxes depend on a lucky width, and are quick to try. Many fill any width well.
    constexpr int boxes_to_spend = 16'384;
    const int tries = std::clamp(boxes_to_spend / static_cast<int>(full.placed.size()), 2, 256);
    std::vector<int> widths;
    for (int width = narrowest; width < widest; width += (widest - narrowest) / tries + 1)
        widths.push_back(width);
    for (int width = widest; width >= narrowest; width /= 2) widths.push_back(width);
    return widths;
}

/// First chooses the boxes for the page, then looks for their best arrangement.
Attempt fill_page(const Boxes& boxes, int page_size) {
    Attempt chosen;
    for (const Boxes& order : orders_of(boxes))
        if (Attempt attempt = fill(order, IVec2(page_size)); attempt.beats(chosen))
            chosen = std::move(attempt);

    const std::vector<int> widths = widths_to_try(chosen, page_size);
    Boxes left = std::move(chosen.left);
    // A first try that fills a few rows of a wide page is a strip, however tight.
    Attempt best;
    for (const Boxes& order : orders_of(chosen.placed))
        for (const int width : widths)
            if (Attempt attempt = fill(order, {width, page_size}); attempt.beats(best))
                best = std::move(attempt);
    if (best.covered < chosen.covered) best = std::move(chosen);
    best.left = std::move(left);
    return best;
}

}  // namespace

Packing pack_rectangles(std::span<const IVec2> sizes, const PackingOptions& options) {
    require(options.page_size >= 1 && options.page_size <= limits::image_side &&
                options.padding >= 0 && options.padding <= limits::image_side,
            "cannot pack pages of {} with a padding of {}", options.page_size, options.padding);
    const auto page_size =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(options.page_size)));

    Boxes shared;
    Boxes oversize;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const IVec2 size = sizes[index];
        const int longest = std::max(size.x, size.y);
        require(std::min(size.x, size.y) > 0 && longest <= limits::image_side - 2 * options.padding,
                "cannot pack a rectangle of {}x{}", size.x, size.y);
        (longest + 2 * options.padding > page_size ? oversize : shared)
            .push_back({index, {{}, size + 2 * options.padding}});
    }

    Packing packing{.regions = std::vector<AtlasRegion>(sizes.size())};
    const auto add_page = [&](const Boxes& boxes, IVec2 extent) {
        for (const Box& box : boxes)
            packing.regions[box.index] = {static_cast<int>(packing.pages.size()),
                                          box.area.grown(-options.padding)};
        packing.pages.push_back(page_around(extent));
    };
    while (!shared.empty()) {
        Attempt page = fill_page(shared, page_size);
        add_page(page.placed, page.extent);
        shared = std::move(page.left);
    }
    for (const Box& box : oversize) add_page({box}, box.area.size);
    return packing;
}

double occupancy(const Atlas& atlas, int padding) {
    std::vector<IVec2> extents(atlas.pages.size());
    double covered = 0;
    for (const auto& [key, region] : atlas.regions) {
        const IRect padded = region.area.grown(padding);
        extents[region.page] = glm::max(extents[region.page], padded.end());
        covered += area_of(padded.size);
    }
    double spanned = 0;
    for (const IVec2 extent : extents) spanned += area_of(extent);
    return spanned > 0 ? covered / spanned : 0;
}

}  // namespace loam
