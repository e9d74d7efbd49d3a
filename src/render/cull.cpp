// The loop that every sprite passes through, in view or not. Whether one is in view cannot be
// predicted, so nothing here branches on it.

#include "cull.hpp"

#include <hwy/highway.h>

#include <cstddef>
#include <cstring>

namespace loam::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Two points side by side. Every target has vectors this wide, so there is no dispatch.
constexpr hn::FixedTag<float, 4> lanes;
using Points = hn::Vec<decltype(lanes)>;

static_assert(offsetof(Placement, b) == sizeof(Vec2) && offsetof(Bounds, high) == sizeof(Vec2),
              "their two points are moved as one vector");

Points twice(const Vec2& point) {
    return hn::BitCast(lanes, hn::Set(hn::FixedTag<double, 2>{}, std::bit_cast<double>(point)));
}

/// Whether the rotation is zero, and all that follows the position is as it was.
bool only_slides(const Transform& now, const Transform& before) {
    static_assert(offsetof(Transform, rotation) == sizeof(Vec2));
    const auto rest = [](const Transform& transform) {
        return reinterpret_cast<const std::byte*>(&transform) + sizeof(Vec2);
    };
    return std::bit_cast<std::uint32_t>(now.rotation) == 0 &&
           std::memcmp(rest(now), rest(before), sizeof(Transform) - sizeof(Vec2)) == 0;
}

/// The usual case. It gives the same bits as `cull_any`.
HWY_INLINE bool cull_sliding(const Sprite& sprite, IVec2 texels, const Transform& now,
                             const Transform& before, float lag, const Bounds& view,
                             CulledBlock::Entry& entry) {
    const Points current = twice(now.position);
    const Points position =
        hn::Add(current, hn::Mul(hn::Sub(twice(before.position), current), hn::Set(lanes, lag)));
    const hn::FixedTag<std::int32_t, 4> integers;
    const Points unscaled =
        sprite.size.x > 0
            ? twice(sprite.size)
            : hn::ConvertTo(lanes,
                            hn::BitCast(integers, hn::Set(hn::FixedTag<std::uint64_t, 2>{},
                                                          std::bit_cast<std::uint64_t>(texels))));
    const Points size = hn::Mul(unscaled, twice(now.scale));
    const Points a = hn::Sub(position, hn::Mul(twice(sprite.origin), size));
    const Points b = hn::Add(a, size);

    hn::StoreU(hn::ConcatLowerLower(lanes, b, a), lanes,
               reinterpret_cast<float*>(&entry.placement));
    entry.placement.rotation = 0;
    entry.y = hn::ExtractLane(position, 1);

    const Points corners = hn::LoadU(lanes, reinterpret_cast<const float*>(&view));
    const Points lows = hn::ConcatLowerLower(lanes, hn::Min(a, b), corners);
    const Points highs = hn::ConcatUpperLower(lanes, corners, hn::Max(a, b));
    return hn::AllTrue(lanes, hn::Lt(lows, highs));
}

HWY_NOINLINE bool cull_any(const Sprite& sprite, IVec2 texels, const Transform& now,
                           const Transform& before, float lag, const Bounds& view,
                           CulledBlock::Entry& entry) {
    const Transform transform = lerp_back(now, before, lag);
    entry.placement = place(sprite, transform, texels);
    entry.y = transform.position.y;
    return entry.placement.bounds().overlaps(view);
}

Transform projected(Transform transform, const Ground& ground) {
    transform.position = ground.to_picture(transform.position);
    return transform;
}

/// A world without a Projection has a loop of its own, and pays nothing for them.
template <bool Projects>
HWY_NOINLINE bool cull_rows(const SpriteRows& rows, const DrawList& list,
                            std::span<const LayerView> layers, CulledBlock& block) {
    const auto [entities, transforms, sprites, count] = rows;
    const PreviousTick::Transforms past = list.previous_tick.transforms();
    const Rank* const ranks = list.layers.ranks_by_id();
    const float lag = 1 - list.alpha;

    std::uint64_t seen = 0;
    for (std::size_t row = 0; row < count; ++row) {
        const Sprite& sprite = sprites[row];
        const Rank rank = ranks[sprite.layer.value];
        if (rank == LayerTable::unknown) [[unlikely]]
            return false;
        IVec2 texels = sprite.region.size;
        if (sprite.region.empty()) {
            const Material& material = list.materials.finder()(sprite.texture, sprite.shader);
            if (!material.known()) [[unlikely]]
                return false;
            texels = material.size;
        }

        const Transform* now = &transforms[row];
        const Transform* remembered = past.find(entities[row]);
        const Transform* before = remembered != nullptr ? remembered : now;
        // Projected first and blended after, like a camera that follows it.
        [[maybe_unused]] std::array<Transform, Projects ? 2 : 0> shown;
        if constexpr (Projects) {
            if (list.layers[rank].space == Space::world) {
                shown = {projected(*now, list.ground), projected(*before, list.ground)};
                now = &shown.front();
                before = &shown.back();
            }
        }
        const Bounds& view = layers[rank].visible;
        CulledBlock::Entry& entry = block.entries[row];
        const bool in_view = HWY_LIKELY(only_slides(*now, *before))
                                 ? cull_sliding(sprite, texels, *now, *before, lag, view, entry)
                                 : cull_any(sprite, texels, *now, *before, lag, view, entry);
        seen |= std::uint64_t{in_view} << row;
    }
    block.seen = seen;
    return true;
}

}  // namespace

bool cull(const SpriteRows& rows, const DrawList& list, std::span<const LayerView> layers,
          CulledBlock& block) {
    return list.ground.projection() != nullptr ? cull_rows<true>(rows, list, layers, block)
                                               : cull_rows<false>(rows, list, layers, block);
}

}  // namespace loam::detail
