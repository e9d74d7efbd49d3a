#pragma once

#include <loam/core/clock.hpp>
#include <loam/core/result.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace loam::detail {

/// Gathers spans of time for a file in Chrome's trace format, which Perfetto opens.
class Trace {
public:
    enum class Track : std::uint8_t { frames, ticks, systems, render };

    /// About 100 MB of JSON.
    static constexpr std::size_t span_limit = 1'000'000;

    explicit Trace(std::string_view path) : path_(path) {}

    /// `count` is a frame's draw calls, a tick's number or a system's entities. A span from before
    /// the trace is left out.
    void add(Track track, std::string_view name, TimeSpan time, std::uint64_t count = 0);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::size_t size() const { return spans_.size(); }
    [[nodiscard]] Result<> write();

private:
    struct Span {
        Track track;
        const std::string* quoted_name;
        std::int64_t start;  ///< In nanoseconds, so that neighbours never overlap by a rounding.
        std::int64_t end;
        std::uint64_t count;
    };

    std::string path_;
    double origin_ = monotonic_seconds();
    std::map<std::string, std::string, std::less<>> quoted_names_;
    std::vector<Span> spans_;
};

}  // namespace loam::detail
