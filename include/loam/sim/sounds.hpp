#pragma once

// What a tick can say about sound. It never hears back, so a game plays the same without a device.

#include <loam/core/handle.hpp>
#include <loam/core/math.hpp>

#include <cstdint>
#include <optional>

namespace loam {

struct Music;
struct Sound;

/// Voices that share a volume control. The other two pass through `master`.
enum class Bus : std::uint8_t { effects, music, master };

struct SoundOptions {
    float volume = 1;  ///< A factor on the samples, up to 16; 0.5 is 6 dB quieter.
    float pitch = 1;   ///< A factor on the speed, from 1/8 to 8; 2 is an octave up.
    float pan = 0;     ///< From -1, only left, to 1, only right.
    /// Where in the world it comes from. Without one it is equally loud everywhere.
    std::optional<Vec2> position{};
    Bus bus = Bus::effects;
    float fade_in = 0;  ///< In seconds.
    /// How often this sound may play at once. Beyond that, the oldest makes way.
    int max_voices = 8;
};

/// The cue that `Cues::play` emits.
struct PlaySound {
    Handle<Sound> sound{};
    SoundOptions options{};
};

/// A cue for a menu's slider, or for muffling the music: `cues.emit(SetVolume{Bus::music, 0.5F})`.
struct SetVolume {
    Bus bus = Bus::master;
    float volume = 1;
    float seconds = 0;  ///< How long the change takes.
};

/// A resource: the music that belongs to the scene. It plays on into a scene that has the same,
/// cross-fades when it changes, and fades out in a scene that has none.
struct Soundtrack {
    Handle<Music> music{};
    float volume = 1;
    float fade = 1;  ///< The seconds in which it comes in, and in which its volume changes.
    bool loops = true;
};

/// A component: a sound that repeats for as long as its entity has this, as from a fire or an
/// engine. It comes from the entity's Transform, if there is one.
struct SoundLoop {
    Handle<Sound> sound{};
    float volume = 1;
    float pitch = 1;
};

}  // namespace loam
