#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace loam::detail {

/// Tells the ticks of play from those of pauses. Tick n leads from the state after n ticks to the
/// next.
class PlayClock {
public:
    /// Call it in the order of the ticks.
    void note_paused(std::uint64_t tick);
    /// Forgets the pauses outside the ticks from `first` up to `end`.
    void keep_only(std::uint64_t first, std::uint64_t end);

    /// How many of the ticks from `first` up to `end` were played.
    [[nodiscard]] std::uint64_t played(std::uint64_t first, std::uint64_t end) const;
    /// The first of the last `count` played ticks in that range. With none it is `end`.
    [[nodiscard]] std::uint64_t first_of_last(std::uint64_t count, std::uint64_t first,
                                              std::uint64_t end) const;

    [[nodiscard]] std::size_t heap_bytes() const;

private:
    struct Pause {
        std::uint64_t first;
        std::uint64_t end;
    };

    std::vector<Pause> pauses_;
};

}  // namespace loam::detail
