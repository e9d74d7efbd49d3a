#pragma once

#include <loam/gfx/layer.hpp>

#include <cstdint>
#include <vector>

namespace loam::detail {

/// A layer's place from back to front, counted from 1.
using Rank = std::uint8_t;

/// One frame's layers, arranged so that a sprite finds its own in one step.
class LayerTable {
public:
    struct Row {
        LayerId id;
        int order = 0;
        Space space = Space::world;
        Sort sort = Sort::depth;
        bool by_texture = false;
        bool over_effects = false;     ///< No world layer is in front of it.
        bool under_composite = false;  ///< It is drawn before RenderExtension::composite.
    };

    static constexpr Rank unknown = 0;

    LayerTable();

    void update(const World& world);
    /// Until the next `update`, puts the layers of a lower order under the extensions' composite.
    /// Those that are over the effects stay in front of it.
    void set_composite_order(int order);

    /// Many threads may call this at once.
    [[nodiscard]] Rank find(LayerId id) const { return ranks_[id.value]; }
    /// The table behind `find`, for a loop to keep in a register.
    [[nodiscard]] const Rank* ranks_by_id() const { return ranks_.data(); }
    /// A layer that was never added is reported once, and drawn as `layers::world`.
    Rank obtain(LayerId id);

    [[nodiscard]] const Row& operator[](std::size_t rank) const { return rows_[rank - 1]; }
    [[nodiscard]] std::size_t last_rank() const { return rows_.size(); }

private:
    std::vector<Rank> ranks_;
    std::vector<Row> rows_;
    std::vector<LayerId> reported_;
};

}  // namespace loam::detail
