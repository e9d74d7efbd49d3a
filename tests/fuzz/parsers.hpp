#pragma once

// Every parser that Loam wrote, as a function of any bytes. None may crash, hang or leak.

#include <loam/core/result.hpp>

#include <span>

namespace loam::fuzz {

using Data = std::span<const std::byte>;

struct Parser {
    const char* name;  ///< Also that of its folder under inputs/.
    Result<> (*parse)(Data data);
};

[[nodiscard]] std::span<const Parser> parsers();

}  // namespace loam::fuzz
