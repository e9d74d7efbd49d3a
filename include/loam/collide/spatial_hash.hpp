#pragma once

// Finds hulls by place. It needs no entities, and is made to be filled anew in every tick:
//
//     hash.clear();
//     for (const Vec2 position : crowd) hash.add(Hull::circle(position, 0.4F));
//     hash.build();
//     for (const HullPair& pair : hash.find_pairs()) { ... }
//
// Once it has held as much, nothing here allocates. Its const functions may run on several threads.

#include <loam/collide/hull.hpp>
#include <loam/core/function_ref.hpp>

#include <span>
#include <vector>

namespace loam {

/// Two hulls that overlap, by the numbers that `add` gave them.
struct HullPair {
    std::uint32_t a = 0;  ///< The lower one.
    std::uint32_t b = 0;
    Vec2 normal{};  ///< Moving b this way by `depth` parts them.
    float depth = 0;

    friend bool operator==(const HullPair&, const HullPair&) = default;
};

class SpatialHash {
public:
    using Id = std::uint32_t;
    using Accept = FunctionRef<bool(Id)>;

    struct Hit : RayHit {
        Id id = 0;
    };

    /// Hulls of like size share a grid whose cells just hold the largest of them, so no setting is
    /// needed in any unit. `cell_size` is the least that a cell may be: raise it for points, and
    /// for queries far larger than the hulls. It never changes what is found.
    explicit SpatialHash(float cell_size = 0);

    void clear();
    /// Numbers them from 0. One whose place or size is not finite is never found.
    Id add(const Hull& hull, std::uint32_t layer = 1, std::uint32_t mask = all_layers) {
        items_.emplace_back(hull, layer, mask);
        return static_cast<Id>(items_.size() - 1);
    }
    /// Takes linear time. Call it after the last `add`, and before any search.
    void build();

    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] const Hull& hull(Id id) const { return items_[id].hull; }

    /// All that overlap and have each other's layer in their masks, sorted by a and then b. They
    /// last until the next call.
    std::span<const HullPair> find_pairs();

    /// Visits once each that overlaps the area and is on a layer of the mask. The order follows
    /// from what was added and from the cell size.
    void each_in(const Hull& area, FunctionRef<void(Id)> visit,
                 std::uint32_t mask = all_layers) const;

    /// The one whose outline is nearest to the point, or that holds it deepest. Of equals, the
    /// lowest number wins, here and in `cast_ray`.
    [[nodiscard]] std::optional<Id> nearest(Vec2 point, float within = any_distance,
                                            std::uint32_t mask = all_layers,
                                            Accept accept = accept_all) const;

    /// The first that the ray enters.
    [[nodiscard]] std::optional<Hit> cast_ray(const Ray& ray, Accept accept = accept_all) const;

    // For hulls that are only the bounds of other shapes. `visit` gets each that may lie within the
    // limit, perhaps several times, and may lower the limit as it finds something.

    /// The limit is a distance from the point.
    void each_near(Vec2 point, const float& limit, FunctionRef<void(Id)> visit) const;
    /// The limit takes the place of the ray's length.
    void each_along(const Ray& ray, const float& limit, FunctionRef<void(Id)> visit) const;

private:
    static constexpr auto accept_all = [](Id) { return true; };

    struct Item {
        Hull hull;
        std::uint32_t layer;
        std::uint32_t mask;
    };
    /// What a search reads of an item. They lie in the order of their buckets.
    struct Entry {
        Vec2 center;
        Vec2 reach;
        Id id;
        std::uint32_t bucket;
    };
    /// The grid for one class of sizes. An item is in the cell that holds its center.
    struct Level {
        float largest = 0;  // No member is wider or higher.
        std::uint32_t count = 0;
        double cells_per_unit = 1;
        std::uint32_t first_bucket = 0;
        std::uint32_t buckets = 0;   // A power of two.
        std::uint32_t row_step = 0;  // From a cell's bucket to that of the cell below.

        [[nodiscard]] std::uint32_t cell_of(double coordinate) const;
        [[nodiscard]] std::uint32_t bucket_of(std::uint32_t column, std::uint32_t row) const {
            return (row * row_step + column) & (buckets - 1);
        }
    };

    void choose_levels(std::span<std::uint8_t> level_of_octave);
    void sort_into_buckets(std::uint32_t buckets);
    void require_built() const;
    [[nodiscard]] std::span<const Entry> entries_of(const Level& level) const;
    /// Visits once each whose bounds may touch the box. True if it looked at the whole level.
    template <class Visit>
    bool search(const Level& level, Vec2 center, Vec2 reach, const Visit& visit) const;
    void pair_within(const Level& level);
    void pair_across(const Level& small, const Level& large);
    void note_pair(Id a, Id b);

    float cell_size_;
    std::size_t built_ = 0;  // How many items the entries stand for.
    std::vector<Item> items_;
    std::vector<Level> levels_;  // From small to large.
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> starts_;  // Each bucket's first entry.

    // Kept for their memory.
    std::vector<std::uint32_t> buckets_;
    std::vector<std::uint32_t> places_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> spare_keys_;
    std::vector<HullPair> pairs_;
};

}  // namespace loam
