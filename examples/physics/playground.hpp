#pragma once

#include <loam/app/game.hpp>

namespace playground {

/// `first_scene` receives `--scene`, so it must outlive the game.
[[nodiscard]] loam::Game describe_game(std::string& first_scene);

}  // namespace playground
