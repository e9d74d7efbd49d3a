#pragma once

namespace loam {

/// Ends the game after that tick. A tick asks with `cues.emit(Quit{})`, and a menu or a bot sends
/// it as a command.
struct Quit {};

}  // namespace loam
