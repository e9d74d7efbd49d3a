#include <loam/path/detail/regions.hpp>

#include <limits>

namespace loam::detail {

namespace {

/// Two floods that race mark their cells with these. No region has them.
constexpr RegionLabels::Label first_paint = std::numeric_limits<RegionLabels::Label>::max();
constexpr RegionLabels::Label second_paint = first_paint - 1;

}  // namespace

/// Repaints the cells that are connected to a seed and share its label, one at a time. Two of them
/// take turns, so that a change costs only as much as the smaller side.
class RegionLabels::Flood {
public:
    Flood(RegionLabels& regions, std::span<const PathCell> cells, std::uint32_t seed, Label paint)
        : regions_(regions), cells_(cells), covered_(regions.labels_[seed]), paint_(paint) {
        add(seed);
    }

    [[nodiscard]] bool finished() const { return spread_ == count_; }
    [[nodiscard]] bool met_another() const { return met_another_; }

    void spread() {
        const std::uint32_t cell = flooded(spread_++);
        for (unsigned step = 0; step < 4; ++step) {
            if ((cells_[cell].exits >> step & 1) == 0) continue;
            const std::uint32_t next = regions_.beside(cell, step);
            const Label label = regions_.labels_[next];
            if (label == covered_)
                add(next);
            else if (label != paint_ && label >= second_paint)
                met_another_ = true;
        }
    }

    void settle_as(Label label) {
        for (std::size_t at = 0; at < count_; ++at) regions_.labels_[flooded(at)] = label;
    }

private:
    void add(std::uint32_t cell) {
        regions_.labels_[cell] = paint_;
        flooded(count_++) = cell;
    }
    std::uint32_t& flooded(std::size_t at) {
        return regions_.flooded_[paint_ == second_paint ? cells_.size() - 1 - at : at];
    }

    RegionLabels& regions_;
    std::span<const PathCell> cells_;
    Label covered_;
    Label paint_;
    std::size_t count_ = 0;
    std::size_t spread_ = 0;
    bool met_another_ = false;
};

void RegionLabels::label_all(std::span<const PathCell> cells, int width) {
    width_ = width;
    labels_.assign(cells.size(), blocked);
    flooded_.resize(cells.size());
    last_label_ = blocked;
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell].cost == 0 || labels_[cell] != blocked) continue;
        for (Flood flood(*this, cells, cell, ++last_label_); !flood.finished();) flood.spread();
    }
}

void RegionLabels::follow(std::span<const PathCell> cells, std::uint32_t changed) {
    // A change takes at most three new labels.
    if (last_label_ >= second_paint - 4) {
        label_all(cells, width_);
        return;
    }

    if (cells[changed].cost != 0) {
        labels_[changed] = ++last_label_;
        for (unsigned step = 0; step < 4; ++step)
            if ((cells[changed].exits >> step & 1) != 0)
                join(cells, changed, beside(changed, step));
        return;
    }

    // Each piece of the region holds a neighbour.
    labels_[changed] = blocked;
    std::array<std::uint32_t, 4> sides{};
    std::size_t count = 0;
    for (unsigned step = 0; step < 4; ++step) {
        const std::uint32_t side = beside(changed, step);
        const bool inside = step % 2 == 0 ? side / width_ == changed / width_ : side < cells.size();
        if (inside && labels_[side] != blocked) sides[count++] = side;
    }
    for (std::size_t a = 0; a < count; ++a)
        for (std::size_t b = 0; b < a; ++b) split_if_cut(cells, sides[a], sides[b]);
}

void RegionLabels::join(std::span<const PathCell> cells, std::uint32_t a, std::uint32_t b) {
    const Label label_a = labels_[a];
    const Label label_b = labels_[b];
    if (label_a == label_b) return;
    Flood first(*this, cells, a, first_paint);
    Flood second(*this, cells, b, second_paint);
    while (!first.finished() && !second.finished()) {
        first.spread();
        second.spread();
    }
    const Label larger = first.finished() ? label_b : label_a;
    first.settle_as(larger);
    second.settle_as(larger);
}

void RegionLabels::split_if_cut(std::span<const PathCell> cells, std::uint32_t a, std::uint32_t b) {
    const Label region = labels_[a];
    if (labels_[b] != region) return;
    Flood first(*this, cells, a, first_paint);
    Flood second(*this, cells, b, second_paint);
    const auto met = [&] { return first.met_another() || second.met_another(); };
    while (!met() && !first.finished() && !second.finished()) {
        first.spread();
        second.spread();
    }
    const Label smaller = met() ? region : ++last_label_;
    first.settle_as(first.finished() ? smaller : region);
    second.settle_as(first.finished() ? region : smaller);
}

}  // namespace loam::detail
