#include "optics.hpp"

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

/// The material's hue at its strength. It is paler, since the weaker channels also end sooner.
Color light_of(const MaterialInfo& info) {
    const float brightest = std::max({info.color.r, info.color.g, info.color.b, std::uint8_t{1}});
    const auto level = [&](float channel) {
        return static_cast<std::uint8_t>(std::lround(
            static_cast<float>(info.light) * lerp(0.26F, 1, std::pow(channel / brightest, 0.66F))));
    };
    return {level(info.color.r), level(info.color.g), level(info.color.b), 0};
}

std::uint8_t loss_of(const MaterialInfo& info) {
    if (info.light_blocked == opaque) return opaque;
    return static_cast<std::uint8_t>((info.light_blocked + 3) / 4);
}

}  // namespace

OpticsTable::OpticsTable(const Materials& materials) {
    std::ranges::transform(materials.all(), entries_.begin(), [](const MaterialInfo& info) {
        return Entry{light_of(info), loss_of(info), info.light_reflected, info.light > 0};
    });
}

// The greatest of each, so that a wall one cell thick still stops light.
OpticsTable::Entry OpticsTable::mixture_of(std::array<std::uint8_t, 4> materials) const {
    Entry mixture{.loss = 0};
    int shining = 0;
    for (const std::uint8_t material : materials) {
        const Entry& entry = entries_[material];
        mixture.loss = std::max(mixture.loss, entry.loss);
        mixture.reflected = std::max(mixture.reflected, entry.reflected);
        if (!entry.shines) continue;
        ++shining;
        mixture.emitted = {std::max(mixture.emitted.r, entry.emitted.r),
                           std::max(mixture.emitted.g, entry.emitted.g),
                           std::max(mixture.emitted.b, entry.emitted.b), 0};
    }
    // A lone spark must not light a room as a sheet of flame does.
    constexpr std::array strength{0.0F, 0.5F, 0.85F, 0.95F, 1.0F};
    if (shining > 0)
        mixture.emitted = lerp(colors::transparent, mixture.emitted, strength[shining]);
    return mixture;
}

void OpticsTable::measure(const ChunkStore& cells, IVec2 chunk, ChunkOptics& into) const {
    const IRect area = cells.area_of(chunk);
    for (int y = 0; y < chunk_spots; ++y) {
        // A short chunk at the world's bottom goes on with the wall below it.
        const std::uint8_t* upper =
            cells.address(area.position + IVec2{0, std::min(y * spot_side, area.size.y)});
        const std::uint8_t* lower = upper + cells.row_step();
        for (int x = 0; x < chunk_spots; ++x, upper += spot_side, lower += spot_side) {
            const bool is_pure =
                upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1];
            const Entry spot =
                is_pure ? entries_[upper[0]] : mixture_of({upper[0], upper[1], lower[0], lower[1]});
            into.emitted[y][x] = spot.emitted;
            into.loss[y][x] = spot.loss;
            into.reflected[y][x] = spot.reflected;
        }
    }
}

}  // namespace loam::detail
