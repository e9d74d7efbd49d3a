#pragma once

#include "band_plan.hpp"
#include "chemistry.hpp"
#include "vessels.hpp"
#include "waves.hpp"

#include <loam/core/function_ref.hpp>

namespace loam::detail {

/// Runs the passes of a step over what is awake, and keeps their memory for the next:
///
///  1. chemistry, which cells propose in parallel and which is carried out in reading order;
///  2. heat and sideways movement, planned and then carried out band by band;
///  3. falling, from the bottom up, in strips;
///  4. what reaches further than a few cells: waves, joined vessels, and cells in flight.
///
/// No pass depends on where chunks, bands or strips meet, so their borders never show.
class SandStepper {
public:
    void step(StepContext step, JobPool* jobs);

    Activity activity;
    std::vector<SandReaction> reactions;

private:
    /// On a cache line of its own, since threads append to neighbouring ones.
    struct alignas(64) Band {
        std::vector<Proposal> proposals;
        BandPlan plan;
    };

    void react(const StepContext& step);
    void move_sideways(const StepContext& step);
    void fall(const StepContext& step);
    void reach_far(const StepContext& step);
    void fall_in_strip(const StepContext& step, int first_chunk, int chunks);

    /// Calls `work` for each band with an awake row.
    void each_awake_band(FunctionRef<void(int band)> work);
    template <class Visit, class EndRow>
    void each_awake_row(const StepContext& step, int band, const Visit& visit,
                        const EndRow& end_row) const;
    [[nodiscard]] Bits awake_rows(IRect chunks) const;
    void share(FunctionRef<void(int)> work);

    // For the step in hand.
    SandKernels kernels_{};
    JobPool* jobs_ = nullptr;
    IRect chunks_;

    std::vector<Band> bands_;
    std::vector<int> tasks_;
    Waves waves_;
    Vessels vessels_;
};

}  // namespace loam::detail
