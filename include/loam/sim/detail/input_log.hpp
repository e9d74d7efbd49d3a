#pragma once

#include <loam/core/detail/heap_size.hpp>
#include <loam/sim/input_frame.hpp>

namespace loam {

class ArchiveReader;
class ArchiveWriter;

namespace detail {

/// The input of consecutive ticks. One that only repeats the last takes no memory.
class InputLog {
public:
    void record(const InputFrame& frame);
    [[nodiscard]] std::uint64_t ticks() const {
        return stretches_.empty() ? 0 : stretches_.back().end_tick;
    }
    void play(std::uint64_t tick, InputFrame& frame) const;
    /// Keeps that many ticks, and the memory.
    void truncate(std::uint64_t ticks);

    /// Makes room for that many changes of input, and for a kilobyte of commands in each.
    void reserve(std::size_t changes);
    /// Whether recording the frame might need more room than there is.
    [[nodiscard]] bool is_full_for(const InputFrame& frame) const;
    /// What it takes from the heap.
    [[nodiscard]] std::size_t heap_bytes() const;
    [[nodiscard]] std::span<const Any> commands() const { return commands_; }

    void write(ArchiveWriter& writer) const;
    /// A fault shows in the reader's status.
    void read(ArchiveReader& reader);

private:
    /// Ticks with the same input. Each `end` is also where the next stretch begins.
    struct Stretch {
        static constexpr std::string_view saved_name = "loam::InputStretch";

        std::uint64_t end_tick = 0;
        std::size_t end_action = 0;
        std::size_t end_command = 0;  ///< They belong to its first tick.
        Vec2 pointer{};
    };

    [[nodiscard]] Stretch before(std::size_t index) const {
        return index > 0 ? stretches_[index - 1] : Stretch{};
    }
    [[nodiscard]] std::size_t stretch_of(std::uint64_t tick) const;
    [[nodiscard]] std::span<const ActionValue> actions_of(std::size_t index) const;
    [[nodiscard]] bool consistent() const;
    void keep(AnyRef command);
    [[nodiscard]] std::size_t command_bytes() const { return heap_size(commands_) + held_bytes_; }

    std::vector<Stretch> stretches_;
    std::vector<ActionValue> actions_;
    std::vector<Any> commands_;
    std::size_t held_bytes_ = 0;  // By the commands, outside their list.
    std::size_t room_for_commands_ = 0;
};

/// What the value takes from the heap.
[[nodiscard]] std::size_t heap_size_of(const Any& value);

/// Whether the frame has those actions and that pointer, to the bit, and no commands.
[[nodiscard]] bool only_repeats(const InputFrame& frame, std::span<const ActionValue> actions,
                                Vec2 pointer);

}  // namespace detail
}  // namespace loam
