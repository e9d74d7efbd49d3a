#pragma once

// A game's command line: the flags that every game has, and its own.

#include <loam/core/math.hpp>

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace loam {

/// Each is the flag of the same name; `--help` and docs/app.md describe them.
struct Flags {
    bool headless = false;
    std::optional<std::uint64_t> ticks;
    std::optional<std::uint64_t> seed;
    int threads = 0;  ///< 0 means one for each core.
    bool bot = false;
    std::optional<IVec2> size;
    std::string screenshot;
    std::string record;
    std::string replay;
    std::string save;
    std::string load;
    std::optional<std::string> exec;
    bool check_determinism = false;
    bool stats = false;
    bool hash = false;
};

/// One of a game's own arguments: `{"--level", &level, "where to start"}`.
/// Saves and replays store it.
struct Option {
    /// With two dashes in front it is a flag; without, as in "FILE", it goes by position.
    std::string name;
    /// Holds the default, and receives what was given. A bool is a flag that takes no value.
    std::variant<bool*, int*, float*, std::string*, std::optional<int>*,
                 std::optional<std::string>*, std::optional<std::uint64_t>*, std::optional<IVec2>*>
        value;
    std::string help{};
    std::vector<std::string> choices{};  ///< If there are any, nothing else is accepted.
    /// For an int or a float.
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    /// False for an order to this run alone, which a save or a replay must not give again.
    bool stored = true;
    /// True if it only chooses how a run starts, so that a slot loads whatever its value was.
    bool start_only = false;
    /// For an option that chooses among whole sets of content, such as projects: the name of the
    /// set that a value means, or nothing if that cannot be told. Each set has slots of its own.
    std::function<std::optional<std::string>(std::string_view value)> slots_by{};
};

}  // namespace loam
