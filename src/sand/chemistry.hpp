#pragma once

// Phase changes, reactions, fire and acid. They concern few cells, so those are taken one by one.

#include "step_context.hpp"

namespace loam::detail {

/// What one cell wants to do to itself or to its neighbours, having seen the world as it was.
struct Proposal {
    struct Edit {
        IVec2 cell{};
        MaterialId was{};
        SandCell becomes{};
        std::optional<MaterialId> cause{};  ///< With one, a new material is reported.
    };

    /// Both are made or neither.
    Edit first;
    std::optional<Edit> second{};
};

/// Reads the world, and stirs the cell if it has anything to do, now or on another roll.
void propose(const StepContext& step, IVec2 cell, std::vector<Proposal>& proposals);
/// Carries it out, unless an earlier one has changed what its cells are made of.
void carry_out(const StepContext& step, const Proposal& proposal,
               std::vector<SandReaction>& reactions);

}  // namespace loam::detail
