#include "stepper.hpp"

#include "flight.hpp"

#include <loam/core/jobs.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// In chunks. The wider a strip is, the better the processor sees that rows are read in order.
constexpr int widest_strip = 16;
constexpr int narrowest_strip = 4;

/// Grains that spill past a ledge and stray under its rim have not held that up.
bool has_had_a_bed(const CellView& cells, IVec2 roof) {
    const int lowest = std::min(roof.y + 6, cells.store.size().y);
    for (int x = std::max(roof.x - 2, 0); x <= std::min(roof.x + 2, cells.store.size().x - 1);
         ++x) {
        bool is_bare = cells.kind({x, roof.y}) == CellKind::structure;
        for (int y = roof.y + 1; is_bare && y <= lowest; ++y) is_bare = cells.is_fluid({x, y});
        if (is_bare) return false;
    }
    return true;
}

}  // namespace

void SandStepper::step(StepContext step, JobPool* jobs) {
    reactions.clear();
    if (step.live.empty()) return;
    kernels_ = best_kernels();
    jobs_ = jobs;
    step.sloshing = waves_.surfaces(step.off_grid);
    chunks_ = chunks_under(step.live);
    bands_.resize(step.store.chunks().y);

    for (const auto pass : {&SandStepper::react, &SandStepper::move_sideways}) {
        (this->*pass)(step);
        // These two stir nothing beyond the bands next to those that they have worked on.
        if (tasks_.empty()) continue;
        const IRect near = IRect::from_corners({chunks_.position.x, tasks_.back() - 1},
                                               {chunks_.end().x, tasks_.front() + 2});
        activity.spread(near.intersection(chunks_), step.store);
    }
    fall(step);
    reach_far(step);
    activity.end_step(chunks_);
}

void SandStepper::reach_far(const StepContext& step) {
    const CellView cells = step.cells();
    for (Band& band : bands_) {
        for (const std::optional<IVec2> surge : std::exchange(band.plan.surges, {}))
            if (surge) waves_.start(step, *surge);
        for (const IVec2 grain : band.plan.undermining)
            for (const IVec2 roof : {grain - IVec2{0, 1}, grain - IVec2{0, 2}})
                if (roof.y >= 0 && cells.kind(roof) == CellKind::structure &&
                    has_had_a_bed(cells, roof))
                    step.off_grid.disturb({roof, {1, 1}});
        band.plan.undermining.clear();
    }
    waves_.step(step);
    fly(step);
    activity.spread(chunks_, step.store);
    if (vessels_.step(step, kernels_)) activity.spread(chunks_, step.store);
}

Bits SandStepper::awake_rows(IRect chunks) const {
    Bits rows = 0;
    for (int y = chunks.position.y; y < chunks.end().y; ++y)
        for (int x = chunks.position.x; x < chunks.end().x; ++x)
            rows |= activity.awake_rows({x, y});
    return rows;
}

void SandStepper::share(FunctionRef<void(int)> work) {
    if (jobs_ != nullptr)
        return jobs_->run(tasks_.size(), [&](std::size_t task) { work(tasks_[task]); });
    for (const int task : tasks_) work(task);
}

void SandStepper::each_awake_band(FunctionRef<void(int band)> work) {
    tasks_.clear();
    // From the bottom, where most of the work tends to lie, so that the last jobs are short.
    for (int band = chunks_.end().y - 1; band >= chunks_.position.y; --band)
        if (awake_rows({{chunks_.position.x, band}, {chunks_.size.x, 1}}) != 0)
            tasks_.push_back(band);
    share(work);
}

template <class Visit, class EndRow>
void SandStepper::each_awake_row(const StepContext& step, int band, const Visit& visit,
                                 const EndRow& end_row) const {
    int first = chunks_.position.x;
    int last = chunks_.end().x - 1;
    while (activity.awake_rows({first, band}) == 0) ++first;
    while (activity.awake_rows({last, band}) == 0) --last;

    each_bit(awake_rows({{first, band}, {last - first + 1, 1}}), [&](int row) {
        const int y = band * chunk_side + row;
        if (y >= step.live.end().y) return;
        for (int chunk = first; chunk <= last; ++chunk)
            if ((activity.awake_rows({chunk, band}) >> row & 1) != 0)
                visit(IVec2{chunk * chunk_side, y});
        end_row(y);
    });
}

void SandStepper::react(const StepContext& step) {
    each_awake_band([&](int band) {
        const auto visit = [&](IVec2 first) {
            each_bit(kernels_.find_reactive(step, step.store.address(first)),
                     [&](int x) { propose(step, first + IVec2{x, 0}, bands_[band].proposals); });
        };
        each_awake_row(step, band, visit, [](int /*y*/) {});
    });
    for (Band& band : bands_) {
        for (const Proposal& proposal : band.proposals) carry_out(step, proposal, reactions);
        band.proposals.clear();
    }
}

void SandStepper::move_sideways(const StepContext& step) {
    each_awake_band([&](int band) {
        BandPlan& plan = bands_[band].plan;
        RowIntent intent;
        const auto visit = [&](IVec2 first) {
            kernels_.look(step, first, intent);
            plan.add(step, first, intent);
        };
        each_awake_row(step, band, visit, [&](int y) { plan.end_row(step, y); });
    });
    share([&](int band) { bands_[band].plan.carry_out(step); });
}

void SandStepper::fall(const StepContext& step) {
    const int threads = jobs_ != nullptr ? jobs_->threads() : 1;
    const int strip_width = std::clamp(chunks_.size.x / threads, narrowest_strip, widest_strip);
    const auto width_from = [&](int first) {
        return std::min(strip_width, chunks_.end().x - first);
    };
    tasks_.clear();
    for (int first = chunks_.position.x; first < chunks_.end().x; first += strip_width)
        if (awake_rows({{first, chunks_.position.y}, {width_from(first), chunks_.size.y}}) != 0)
            tasks_.push_back(first);
    share([&](int first) { fall_in_strip(step, first, width_from(first)); });
}

void SandStepper::fall_in_strip(const StepContext& step, int first_chunk, int chunks) {
    const int top = step.live.position.y;
    const int bottom = step.live.end().y - 1;
    // What is frozen counts as wall, of which the margin is made.
    const auto row_at = [&](int x, int y) {
        return step.store.address({x, y < top || y > bottom ? -1 : y});
    };
    std::array<Bits, widest_strip> lifted{};

    for (int y = bottom; y >= top - 1; --y) {
        const int row = std::max(y, top);
        const int band = row / chunk_side;
        const bool enters_band = y == bottom || y % chunk_side == chunk_side - 1;
        if (enters_band && y >= top && std::ranges::max(lifted) == 0 &&
            awake_rows({{first_chunk, band}, {chunks, 1}}) == 0) {
            y = band * chunk_side;
            continue;
        }
        for (int index = 0; index < chunks; ++index) {
            // What rises from below reaches a sleeping row within this very pass.
            const bool awake =
                (activity.awake_rows({first_chunk + index, band}) >> (row % chunk_side) & 1) != 0;
            if (!awake && lifted[index] == 0) continue;
            const int x = (first_chunk + index) * chunk_side;
            const Bits stirred = kernels_.fall(step, row_at(x, y), row_at(x, y + 1), lifted[index]);
            activity.stir({x, row}, stirred);
            activity.stir({x, std::min(y + 1, bottom)}, stirred);
        }
    }
}

}  // namespace loam::detail
