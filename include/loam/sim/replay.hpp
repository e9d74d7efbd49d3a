#pragma once

#include <loam/core/file.hpp>
#include <loam/sim/input_frame.hpp>

namespace loam {

/// A file that ticks have read, and that a replay therefore depends on.
struct SimulatedFile {
    std::string path;  ///< Relative to the assets folder.
    std::uint64_t hash = 0;
};

/// How a game was started, and the input of every tick since: enough to play it again exactly.
class Replay {
public:
    struct Header {
        std::string game{};
        std::uint64_t seed = 1;
        std::vector<std::string> arguments{};  ///< The game's own command line.
        Bytes save{};  ///< The state that it began from, unless that was the start.
        std::vector<SimulatedFile> files{};
        std::optional<std::uint64_t> final_hash{};
    };

    Header header;

    /// Adds a tick. One that only repeats the last takes no memory.
    void record(const InputFrame& frame);
    [[nodiscard]] std::uint64_t ticks() const {
        return stretches_.empty() ? 0 : stretches_.back().end_tick;
    }
    /// Replaces `frame` by the input of a tick, counted from the start of the recording.
    void play(std::uint64_t tick, InputFrame& frame) const;

    [[nodiscard]] Result<> save(std::string_view path) const;
    /// Refuses the replay of a game with another name.
    [[nodiscard]] static Result<Replay> load(std::string_view path, std::string_view game);

private:
    /// Ticks with the same input. Each `end` is also where the next stretch begins.
    struct Stretch {
        std::uint64_t end_tick = 0;
        std::size_t end_action = 0;
        std::size_t end_command = 0;  ///< They belong to its first tick.
        Vec2 pointer{};
    };

    [[nodiscard]] Stretch before(std::size_t index) const {
        return index > 0 ? stretches_[index - 1] : Stretch{};
    }
    [[nodiscard]] std::span<const ActionValue> actions_of(std::size_t index) const;
    [[nodiscard]] bool consistent() const;

    std::vector<Stretch> stretches_;
    std::vector<ActionValue> actions_;
    AnyList commands_;
};

}  // namespace loam
