#pragma once

#include <loam/core/result.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace loam {

class ArchiveReader;
class Schedule;

namespace detail {

/// What version 1 of saves and replays holds of a schedule.
struct Version1 {
    /// Today's name for one of the engine's systems. Any other name comes back as it is.
    [[nodiscard]] static std::string_view name_today(std::string_view name);
    /// As Schedule::read.
    static Result<> read(Schedule& schedule, ArchiveReader& reader);
    /// The hash that a replay would hold of the system that it calls `name`, if there still is one.
    [[nodiscard]] static std::optional<std::uint64_t> hash_of(const Schedule& schedule,
                                                              std::string_view name);
};

}  // namespace detail
}  // namespace loam
