#pragma once

#include <map>
#include <string>

namespace loam {

/// Which rules a run follows. A game or a module raises its number when the same input comes to
/// lead to other states, so that a replay from before is not taken for a divergence.
struct RuleNumbers {
    int game = 1;
    std::map<std::string, int> modules{};  ///< One that is not named has 1.
};

}  // namespace loam
