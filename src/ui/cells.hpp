#pragma once

#include <vector>

namespace loam::detail {

/// The columns or the rows of a container: what each asks for, and what it gets.
class Cells {
public:
    struct SizeRequest {
        float fit = 0;
        float least = 0;
        float grow = 0;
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
    [[nodiscard]] float start(std::size_t index) const { return cells_[index].start; }
    [[nodiscard]] float size(std::size_t index) const { return cells_[index].size; }

private:
    struct Cell {
        SizeRequest request;
        float start = 0;
        float size = 0;
    };

    [[nodiscard]] float gaps() const;

    std::vector<Cell> cells_;
    float gap_ = 0;
    float pixel_ = 1;
};

}  // namespace loam::detail
