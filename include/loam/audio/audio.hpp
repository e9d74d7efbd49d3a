#pragma once

#include <loam/audio/mixer.hpp>

namespace loam {

class Assets;
class Simulation;

/// Loaders for Sound and Music. A missing sound is a short beep, and missing music is silence.
void add_audio_loaders(Assets& assets);

/// Makes a simulation audible: its cues, its Soundtrack and its SoundLoops. App has one, and a test
/// can render one into memory.
class Audio {
public:
    /// Both must outlive it.
    Audio(const Assets& assets, Mixer& mixer);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    /// Call it once after the start, and once after every tick.
    void hear(const Simulation& simulation, const Listener& listener = {});
    /// The player's own factor on whatever the game sets with SetVolume.
    void set_player_volume(Bus bus, float volume);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
