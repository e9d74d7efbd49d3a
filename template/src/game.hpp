#pragma once

#include <loam/loam.hpp>

[[nodiscard]] loam::Game describe_game();
