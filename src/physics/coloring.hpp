#pragma once

#include "batches.hpp"

#include <span>
#include <vector>

namespace loam::physics {

/// The slots of a constraint's two bodies. With both 0 there is no constraint.
struct SlotPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
};
static_assert(std::has_unique_object_representations_v<SlotPair>);

/// Sorts constraints into colors, so that no two of one color share a dynamic body. Those can be
/// solved in any order or at once, with the same result.
class Coloring {
public:
    /// The batches of one color.
    struct Range {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        bool in_order = false;  ///< They are what no color had room for, one to a batch.
    };

    /// A stretch of slots that no constraint joins to any others. A constraint's color does not
    /// depend on its group, and so neither does any result.
    struct Group {
        std::uint32_t first_slot = 1;
        std::uint32_t first_batch = 0;
        std::uint32_t first_color = 0;
        std::uint32_t colors = 0;
    };

    /// Slots from 1 to `dynamic` are those of dynamic bodies. It takes little time while the
    /// pairs stay the same. Only slots up to `separable` may be outside the last group.
    void assign(std::span<const SlotPair> pairs, std::uint32_t dynamic, std::uint32_t separable);

    /// There is one at least. All but the last are small enough for a core's own cache.
    [[nodiscard]] std::span<const Group> groups() const { return groups_; }
    [[nodiscard]] std::span<const Range> colors_of(const Group& group) const {
        return std::span(ranges_).subspan(group.first_color, group.colors);
    }
    [[nodiscard]] std::uint32_t batches() const {
        return static_cast<std::uint32_t>(items_.size() / batch_size);
    }
    /// Gives a batch its constraints and their slots.
    void fill(std::uint32_t batch, BatchBodies& bodies) const;

private:
    [[nodiscard]] bool is_dynamic(std::uint32_t slot) const { return slot - 1 < dynamic_; }
    void find_groups();
    void choose_colors();
    void lay_out();

    std::vector<SlotPair> pairs_;
    std::uint32_t dynamic_ = 0;
    std::uint32_t separable_ = 0;
    std::vector<Group> groups_{1};
    std::vector<std::uint32_t> group_of_;  // By slot.
    std::vector<std::uint32_t> counts_;    // By bin: a color of a group.
    std::vector<std::uint64_t> taken_;     // By slot, a bit for each color.
    std::vector<std::uint32_t> bins_;      // By constraint.
    std::vector<std::uint32_t> items_;     // By bin, each filled up to whole batches.
    std::vector<Range> ranges_;
};

}  // namespace loam::physics
