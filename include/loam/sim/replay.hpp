#pragma once

#include <loam/core/file.hpp>
#include <loam/ecs/detail/state_part.hpp>
#include <loam/sim/detail/input_log.hpp>
#include <loam/sim/local_players.hpp>
#include <loam/sim/rules.hpp>

#include <map>
#include <optional>

namespace loam {

class Simulation;

/// A file that ticks have read, and that a replay therefore depends on.
struct SimulatedFile {
    std::string path;  ///< Relative to the assets folder.
    std::uint64_t hash = 0;
};

/// How a game was started, and the input of every tick since: enough to play it again exactly.
/// Its ticks are counted from the start of the recording.
class Replay {
public:
    struct Header {
        std::string game{};
        std::uint64_t seed = 1;
        std::vector<std::string> arguments{};  ///< The game's own command line.
        Bytes save{};  ///< The state that it began from, unless that was the start.
        std::vector<SimulatedFile> files{};
        RuleNumbers rules{};
        LocalPlayers local_players{};  ///< So that it is seen through the same cameras.
    };

    /// What can be told of a file without the game.
    struct Summary {
        Header header;
        std::uint64_t ticks = 0;
        std::uint64_t checkpoints = 0;
        std::uint64_t loads = 0;
        std::optional<std::uint64_t> final_hash;
        std::map<std::string, std::uint64_t> commands;  ///< How many there are of each type.
    };

    Header header;

    /// Adds a tick. One that only repeats the last takes no memory.
    void record(const InputFrame& frame) { inputs_.record(frame); }
    /// Notes the hashes of the state that the ticks so far have led to, and the rules in force.
    void add_checkpoint(const Simulation& simulation);
    /// Notes that the game loaded this save after the ticks so far.
    void add_load(Bytes save);
    /// Forgets all after that many ticks.
    void truncate(std::uint64_t ticks);
    /// Forgets all but the header, and keeps the memory.
    void clear();

    [[nodiscard]] std::uint64_t ticks() const { return inputs_.ticks(); }
    /// Replaces `frame` by the input of a tick.
    void play(std::uint64_t tick, InputFrame& frame) const { inputs_.play(tick, frame); }
    /// The save to load after that many ticks, or null.
    [[nodiscard]] const Bytes* load_after(std::uint64_t ticks) const;
    /// Whether the state after that many ticks can be compared.
    [[nodiscard]] bool has_checkpoint(std::uint64_t ticks) const {
        return checkpoints_.contains(ticks);
    }
    /// If there is a checkpoint after that many ticks and any load, and the state is another, it
    /// fails with the ticks and the parts of the state that differ.
    [[nodiscard]] Result<> compare(std::uint64_t ticks, const Simulation& simulation) const;
    /// Each number that the simulation follows and the recording did not, as in "collide has gone
    /// from 1 to 2". It is empty if there is none, and only then is another state a divergence.
    [[nodiscard]] std::string changed_rules(const Simulation& simulation) const;

    [[nodiscard]] Result<> save(std::string_view path) const;
    /// Refuses the replay of a game with another name.
    [[nodiscard]] static Result<Replay> load(std::string_view path, std::string_view game);
    /// What `save` writes, and what `load` makes of that. `source` names the bytes in messages.
    /// With a `game`, the replay of any other is refused.
    [[nodiscard]] Bytes to_bytes() const;
    [[nodiscard]] static Result<Replay> from_bytes(std::span<const std::byte> file,
                                                   std::string_view source,
                                                   std::optional<std::string_view> game);
    /// As `summary_of_save` does for a save.
    [[nodiscard]] static Result<Summary> summary_of(std::span<const std::byte> file,
                                                    std::string_view source);

    [[nodiscard]] detail::InputLog& inputs() { return inputs_; }

private:
    using PartHashes = std::map<detail::StatePart, std::uint64_t>;

    struct Checkpoint {
        static constexpr std::string_view saved_name = "loam::Replay::Checkpoint";

        std::uint64_t tick = 0;  ///< The game's own count.
        std::uint64_t hash = 0;
        PartHashes changes;         ///< Since the one before. A part that has gone has 0.
        std::uint32_t version = 1;  ///< Of its hashes. A file of version 1 lacks this field.
    };

    /// The changes of the checkpoints before `end`, added up.
    struct RunningTotal {
        std::uint64_t end = 0;
        PartHashes parts{};
    };

    /// As of the last checkpoint up to there.
    [[nodiscard]] PartHashes parts_after(std::uint64_t ticks) const;
    void drop_checkpoints_from(std::uint64_t ticks);

    detail::InputLog inputs_;
    std::map<std::uint64_t, Checkpoint> checkpoints_;
    std::map<std::uint64_t, Bytes> loads_;
    mutable RunningTotal total_;  // Saves adding up all checkpoints for the next.
    bool unifies_nans_ = true;    // Version 1 hashed a NaN's own bits.
};

}  // namespace loam
