#pragma once

// Turns sounds and music into one stereo signal. It knows no device, asset or entity.

#include <loam/media/sound.hpp>
#include <loam/sim/sounds.hpp>

namespace loam {

/// One playing of a sound. After it has ended, and when null, calls about it do nothing.
struct Voice {
    std::uint32_t slot = 0;
    std::uint64_t serial = 0;

    explicit operator bool() const { return serial != 0; }
};

/// Where sounds with a position are heard from.
struct Listener {
    Vec2 position{};
    /// Sounds are at full volume up to this distance, and silent from three times as far.
    float radius = 200;
    float rotation = 0;

    /// From 0 to 1.
    [[nodiscard]] float volume_of(Vec2 source) const;
    [[nodiscard]] float pan_of(Vec2 source) const;
};

enum class Plays : std::uint8_t { once, looped };

/// `render` belongs to the device's thread, and all else to one other thread, or to the same.
class Mixer {
public:
    /// Beyond this many, an effect that plays once makes way: one out of earshot, or the oldest.
    static constexpr int max_voices = 128;

    explicit Mixer(int rate);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// The mixer holds on to the samples for as long as it needs them. The voice is null if the
    /// sound is empty or nothing can make way. Loops do not count toward `options.max_voices`.
    Voice play(const Sound& sound, const SoundOptions& options = {}, Plays plays = Plays::once);
    Voice play(const Music& music, const SoundOptions& options = {.bus = Bus::music},
               Plays plays = Plays::looped);
    /// Even with no fade it takes 5 ms, so that it does not click.
    void stop(Voice voice, float fade_out = 0);
    /// False once it has ended or was told to stop.
    [[nodiscard]] bool playing(Voice voice) const;

    void set_volume(Voice voice, float volume, float seconds = 0);
    void set_pitch(Voice voice, float pitch);
    void set_pan(Voice voice, float pan);
    void set_position(Voice voice, std::optional<Vec2> position);

    void set_volume(Bus bus, float volume, float seconds = 0);
    [[nodiscard]] float volume(Bus bus) const;
    void set_listener(const Listener& listener);

    /// Decodes music ahead, and lets go of what has ended. Call it every frame.
    void update();

    /// Fills frames of a left and a right sample, none beyond full scale. It neither locks nor
    /// allocates, and how the output is cut into calls does not change it.
    void render(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam
