#pragma once

#include "content/blueprints.hpp"

namespace descent {

/// What an entry with that behaviour and no other key is.
[[nodiscard]] Blueprint usual_blueprint(Behaviour behaviour);

/// A line with a mistake is reported, and its key keeps the usual value.
[[nodiscard]] Blueprint read_game_keys(const loam::CatalogEntry& entry,
                                       const loam::Catalog& catalog, loam::Findings& findings);

}  // namespace descent
