#pragma once

#include <gmock/gmock.h>

#include <regex>

namespace loam::test {

/// Like ContainsRegex, which on Windows knows neither brackets nor alternatives.
MATCHER_P(has_pattern, pattern, "") {
    return std::regex_search(arg, std::regex(pattern));
}

}  // namespace loam::test
