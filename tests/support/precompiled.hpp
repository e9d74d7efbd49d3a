#pragma once

#include <fmt/base.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <tl/expected.hpp>

#include <algorithm>
#include <array>
#include <span>
