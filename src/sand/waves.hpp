#pragma once

// Makes a pool slosh. The rules of single cells only let a liquid run downhill. So once a mass of
// it presses on a pool, the shallow water equations are solved along that pool's surface until it
// is calm, and cells go from the columns that sink to those that rise.

#include "step_context.hpp"

namespace loam::detail {

/// Its state is OffGrid::waves. It holds nothing but memory from one step to the next.
class Waves {
public:
    /// Sets the pool around that cell going, if it is not already.
    void start(const StepContext& step, IVec2 cell);
    void step(const StepContext& step);
    /// The bounds of each pool's surface, less its shores. They last until the next call.
    [[nodiscard]] std::span<const IRect> surfaces(const OffGrid& off_grid);

private:
    /// Steps the seed's pool. Returns its columns, as an area in row 0.
    IRect advance(const StepContext& step, const WaveColumn& seed, std::span<const WaveColumn> old);
    /// Appends the columns of the seed's pool as they are now. `old` are those that it had.
    void trace(const StepContext& step, const WaveColumn& seed, std::span<const WaveColumn> old);
    /// Returns whether it still moves.
    bool swing(const StepContext& step, std::span<WaveColumn> pool);
    void move_cells(const StepContext& step, std::span<WaveColumn> pool);

    std::vector<WaveColumn> next_;
    std::vector<float> depths_;  // Between each column and the next.
    std::vector<float> speeds_;
    std::vector<IRect> surfaces_;
};

}  // namespace loam::detail
