#pragma once

// What the contacts of the bodies' step do to cells.

#include "fracture.hpp"
#include "support.hpp"

namespace loam::rubble {

/// Adds one for each piece that the hit shatters, unless that has one already.
void add_blows(const RubbleTick& tick, const ContactHit& hit, std::vector<Blow>& blows);
/// Without these, one speck that has floated since the level began would hold up a falling tree.
void find_knocks(const RubbleTick& tick, std::vector<SupportSearch::Knock>& knocks);
/// Where a body strikes powder, some of that flies.
void raise_dust(const RubbleTick& tick, const ContactHit& hit);

}  // namespace loam::rubble
