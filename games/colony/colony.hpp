#pragma once

#include "game/crowd.hpp"
#include "game/routes.hpp"
#include "view/overview.hpp"

namespace colony {

/// What a run keeps outside its state. It must outlive the App.
struct RunContext {
    // From the command line.
    Founding founding;
    bool skips_title = false;

    // Services.
    Routes routes;
    Crowd crowd;
    Overview overview;
};

[[nodiscard]] loam::Game describe_game(RunContext& context);

}  // namespace colony
