#pragma once

namespace loam {

/// Seconds on a clock that never goes back. It is for pacing and profiling: a tick must not read
/// it.
[[nodiscard]] double monotonic_seconds();

/// When something ran.
struct TimeSpan {
    double start = 0;  ///< In `monotonic_seconds`.
    double milliseconds = 0;

    [[nodiscard]] double end() const { return start + milliseconds / 1000; }
};

class Stopwatch {
public:
    /// In `monotonic_seconds`.
    [[nodiscard]] double start() const { return start_; }
    [[nodiscard]] double milliseconds() const { return (monotonic_seconds() - start_) * 1000; }

    /// The milliseconds so far, after which it counts from zero again.
    double lap() {
        const double previous = start_;
        start_ = monotonic_seconds();
        return (start_ - previous) * 1000;
    }

private:
    double start_ = monotonic_seconds();
};

}  // namespace loam
