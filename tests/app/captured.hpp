#pragma once

#include "support/programs.hpp"

#include <loam/app/app.hpp>

#include <gtest/gtest.h>

namespace loam::test {

/// Plays a game without a window, lets `meanwhile` at it first, and returns what it printed.
inline Outcome play_and_capture(const Game& game, Words flags,
                                const std::function<void(App&)>& meanwhile = {}) {
    flags.emplace_back("--headless");
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    App app(game, flags);
    if (meanwhile) meanwhile(app);
    while (app.frame()) {
    }
    const int exit_code = app.close();
    return {exit_code, testing::internal::GetCapturedStdout(),
            testing::internal::GetCapturedStderr()};
}

}  // namespace loam::test
