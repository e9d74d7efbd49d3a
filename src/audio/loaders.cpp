#include <loam/assets/assets.hpp>
#include <loam/audio/audio.hpp>
#include <loam/core/trig.hpp>

namespace loam {
namespace {

Sound beep() {
    constexpr int rate = 22'050;
    constexpr int frames = rate / 10;
    constexpr float cycles = 88;
    std::vector<float> samples(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const float part = static_cast<float>(frame) / frames;
        samples[frame] = 0.2F * sin(pi * part) * sin(tau * cycles * part);
    }
    return Sound::of(std::move(samples), rate);
}

}  // namespace

void add_audio_loaders(Assets& assets) {
    assets.set_loader<Sound>({"sound", decode_sound, beep});
    assets.set_loader<Music>({"music", decode_music, [] { return Music{}; }});

    // With assets behind the null handles, "no sound" and "no music" are not special cases.
    assets.add(Handle<Sound>{}, {});
    assets.add(Handle<Music>{}, {});
}

}  // namespace loam
