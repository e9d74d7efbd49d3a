#pragma once

// Named saves in the user's folder. A tick asks for one with a cue, and a menu with a command:
//
//     cues.emit(SaveGame{"checkpoint"});
//     ui.button("Load").sends(LoadGame{"checkpoint"});

#include <loam/sim/simulation.hpp>

namespace loam {

/// As a cue or as a command, each is done after that tick, unless a replay is playing.
struct SaveGame {
    std::string slot;
};
struct LoadGame {
    std::string slot;
};

/// The event that answers either, in the next tick. A browser answers a save once it has stored it,
/// or failed to, which takes a few ticks.
struct SlotUsed {
    std::string slot;
    bool loaded = false;  ///< Or else saved.
    std::string error;    ///< Empty if it worked.
};

/// App has one, and lends it to draw systems as a const service. A slot's name is any text of up to
/// 60 bytes.
class SaveSlots {
public:
    static constexpr bool for_drawing = true;

    /// With an empty folder, as a headless run has, there are none and none can be made.
    explicit SaveSlots(std::string user_folder = {}) : user_folder_(std::move(user_folder)) {}

    [[nodiscard]] bool available() const { return !user_folder_.empty(); }

    /// Sorted. These look at the disk, so call them when a menu opens and not in every frame.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] Result<SaveSummary> summary(std::string_view slot) const;
    [[nodiscard]] Result<> remove(std::string_view slot) const;

    /// The file is an ordinary save, which `--load` takes.
    [[nodiscard]] Result<std::string> path_of(std::string_view slot) const;
    [[nodiscard]] Result<Bytes> read(std::string_view slot) const;
    [[nodiscard]] Result<> write(std::string_view slot, std::span<const std::byte> save) const;

private:
    std::string user_folder_;
};

}  // namespace loam
