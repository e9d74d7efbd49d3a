#pragma once

// What a game asks of the program that runs it. A tick asks through its Cues, and a menu with a
// command:
//
//     cues.emit(SaveGame{"checkpoint"});
//     ui.button("Load").sends(LoadGame{"checkpoint"});
//
// Unlike a sound, a request cannot be taken back, so it is served only once its tick is confirmed.

#include <loam/core/any.hpp>
#include <loam/sim/quit.hpp>

#include <string>

namespace loam {

/// Saves the state after that tick into the slot, unless a replay is playing.
struct SaveGame {
    std::string slot;
};

/// The same for only the scene, its argument and the persistent resources. Loading that slot starts
/// the scene anew. On the way to another scene, it saves that one.
struct SaveProgress {
    std::string slot;
};

/// Loads the slot after that tick, unless a replay is playing.
struct LoadGame {
    std::string slot;
};

/// The event that answers all three, in the next tick, and that follows every other load too. A
/// browser answers a save once it has stored it, or failed to, which takes a few ticks.
struct SlotUsed {
    std::string slot;     ///< Empty after `--load`.
    bool loaded = false;  ///< Or else saved.
    std::string error;    ///< Empty if it worked.
};

/// Whether it is a Quit, a SaveGame, a SaveProgress or a LoadGame.
[[nodiscard]] bool is_request(AnyRef message);

}  // namespace loam
