#pragma once

// A replay as a regression test:
//
//     const Result<> played = play_replay(my_game(), "tests/fell_through_floor.replay");
//     EXPECT_TRUE(played) << played.error().message;

#include <loam/app/game.hpp>

namespace loam {

struct ReplayTest {
    /// Whether a state other than the recorded one is an error. Switch it off once a fix has
    /// changed what the input leads to.
    bool same_states = true;
    /// Sees the final state, if all went well.
    std::function<void(const World&)> at_end{};
};

/// Plays it to its end without a window. It fails with what `--replay` would print. One that was
/// recorded under other rules only says so; see Game::rules.
[[nodiscard]] Result<> play_replay(Game game, std::string_view path, const ReplayTest& test = {});

}  // namespace loam
