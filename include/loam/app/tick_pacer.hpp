#pragma once

namespace loam {

/// Turns the uneven time between frames into whole ticks. Its settings are the developer's: they
/// change how many ticks are due, and never what a tick does.
class TickPacer {
public:
    /// After a longer stall, or on a machine that cannot keep up, the game slows down instead of
    /// falling ever further behind.
    static constexpr double longest_frame_seconds = 0.1;
    static constexpr double highest_speed = 1000;

    explicit TickPacer(double ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    /// The ticks that are due after that much more real time.
    [[nodiscard]] int advance(double seconds);
    /// How far the present is between the last two ticks, from 0 to 1.
    [[nodiscard]] float alpha() const;

    /// From 0 to `highest_speed`; 2 runs twice as many ticks.
    void set_speed(double speed);
    [[nodiscard]] double speed() const { return speed_; }
    void set_paused(bool paused) { paused_ = paused; }
    [[nodiscard]] bool paused() const { return paused_; }
    /// Makes that many more ticks due, even while paused.
    void step(int ticks = 1) { steps_ += ticks; }

private:
    double ticks_per_second_;
    double speed_ = 1;
    double owed_ = 0;  ///< The fraction of a tick that is carried over.
    int steps_ = 0;
    bool paused_ = false;
};

}  // namespace loam
