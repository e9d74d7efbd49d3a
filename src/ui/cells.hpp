#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace loam::detail {

/// The columns or the rows of a container: what each asks for, and what it gets.
class Cells {
public:
    struct SizeRequest {
        float fit = 0;
        float least = 0;
        float grow = 0;
        float narrowest = 0;  ///< For `wrap`: it goes to the next line sooner than get less.
    };

    /// Their edges will lie on multiples of `pixel`.
    void reset(std::size_t count, float gap, float pixel);
    /// A cell needs the most that anything in it does.
    void ask(std::size_t index, SizeRequest request);
    /// With the gaps.
    [[nodiscard]] SizeRequest total() const;

    /// Cells that grow end up in proportion to their shares, where their content allows. When room
    /// is short, the largest give way first. With `fill`, all grow if none asks to.
    void share(float room, bool fill, float justify);
    /// Breaks the cells into even lines that fit `room`, shares that out in each, and counts them.
    std::size_t wrap(float room, float justify);
    [[nodiscard]] std::size_t line(std::size_t index) const { return cells_[index].line; }
    [[nodiscard]] float start(std::size_t index) const { return cells_[index].start; }
    [[nodiscard]] float size(std::size_t index) const { return cells_[index].size; }

private:
    struct Cell {
        SizeRequest request;
        float start = 0;
        float size = 0;
        std::size_t line = 0;
    };

    [[nodiscard]] float gaps(std::size_t count) const;
    [[nodiscard]] SizeRequest total_of(std::span<const Cell> cells) const;
    void share_among(std::span<Cell> cells, float room, bool fill, float justify) const;
    /// Fills each line up to `room`, and counts them.
    std::size_t break_lines(float room);

    std::vector<Cell> cells_;
    float gap_ = 0;
    float pixel_ = 1;
};

}  // namespace loam::detail
