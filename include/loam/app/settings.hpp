#pragma once

namespace loam {

/// What a player has chosen, apart from the controls. None of it is state, and no tick can read it.
struct Settings {
    // Positions of sliders from 0 to 1. Their squares multiply the game's own volumes.
    float volume = 1;
    float music = 1;
    float effects = 1;
    bool fullscreen = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace loam
