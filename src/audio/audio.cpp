#include <loam/assets/assets.hpp>
#include <loam/audio/audio.hpp>
#include <loam/core/projection.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam {
namespace {

/// An asset that was unloaded and loaded again is in new memory, but should play on.
template <class Data>
bool same_contents(const std::shared_ptr<Data>& a, const std::shared_ptr<Data>& b) {
    return a == b || (a && b && *a == *b);
}

/// The listener is in the picture, where the camera is.
Vec2 in_picture(const World& world, Vec2 position) {
    const auto* const projection = world.find_resource<Projection>();
    return projection != nullptr ? projection->to_picture(position) : position;
}

/// Keeps the music in step with a world's Soundtrack.
class SoundtrackPlayer {
public:
    void follow(const World& world, const Assets& assets, Mixer& mixer) {
        const Soundtrack* const found = world.find_resource<Soundtrack>();
        const Soundtrack wanted = found != nullptr ? *found : Soundtrack{.fade = track_.fade};
        const Music& music = assets.get(wanted.music);

        if (wanted.loops != track_.loops || !same_contents(music.file, file_)) {
            mixer.stop(voice_, wanted.fade);
            voice_ = mixer.play(
                music, {.volume = wanted.volume, .bus = Bus::music, .fade_in = wanted.fade},
                wanted.loops ? Plays::looped : Plays::once);
        } else if (wanted.volume != track_.volume) {
            mixer.set_volume(voice_, wanted.volume, wanted.fade);
        }
        track_ = wanted;
        file_ = music.file;
    }

private:
    Soundtrack track_;
    std::shared_ptr<const Bytes> file_;
    Voice voice_;
};

/// Keeps a voice for each SoundLoop within earshot.
class LoopPlayer {
public:
    LoopPlayer() { loops_.reserve(max_loops); }

    void follow(const World& world, const Listener& listener, const Assets& assets, Mixer& mixer) {
        for (const auto [entity, wanted, transform] :
             world.query<Entity, const SoundLoop, Optional<const Transform>>()) {
            const auto position =
                transform ? std::optional(in_picture(world, transform->position)) : std::nullopt;
            if (!position || listener.volume_of(*position) > 0)
                keep(entity, wanted, assets.get(wanted.sound), position, mixer);
        }
        std::erase_if(loops_, [&](const Loop& loop) {
            if (!loop.kept) mixer.stop(loop.voice, fade);
            return !loop.kept;
        });
        for (Loop& loop : loops_) loop.kept = false;
    }

private:
    /// The other voices are left to effects and music.
    static constexpr std::size_t max_loops = Mixer::max_voices / 2;
    static constexpr float fade = 0.05F;

    struct Loop {
        Entity entity{};
        Sound sound{};
        Voice voice{};
        bool kept = false;
    };

    void keep(Entity entity, const SoundLoop& wanted, const Sound& sound,
              std::optional<Vec2> position, Mixer& mixer) {
        auto loop = std::ranges::find(loops_, entity, &Loop::entity);
        if (loop == loops_.end()) {
            if (loops_.size() == max_loops) return;
            loop = loops_.insert(loop, Loop{entity});
        }
        if (!mixer.playing(loop->voice) || !same_contents(sound.data, loop->sound.data)) {
            mixer.stop(loop->voice, fade);
            loop->voice = mixer.play(sound, {.volume = 0, .position = position, .fade_in = fade},
                                     Plays::looped);
        }
        loop->sound = sound;
        loop->kept = true;
        mixer.set_volume(loop->voice, wanted.volume, Time::dt);
        mixer.set_pitch(loop->voice, wanted.pitch);
        mixer.set_position(loop->voice, position);
    }

    std::vector<Loop> loops_;
};

struct BusVolume {
    float game = 1;
    float player = 1;
};

}  // namespace

struct Audio::State {
    const Assets& assets;
    Mixer& mixer;
    SoundtrackPlayer soundtrack{};
    LoopPlayer loops{};
    std::array<BusVolume, 3> volumes{};
};

Audio::Audio(const Assets& assets, Mixer& mixer)
    : state_(std::make_unique<State>(State{assets, mixer})) {}

Audio::~Audio() = default;

void Audio::set_player_volume(Bus bus, float volume) {
    BusVolume& both = state_->volumes.at(static_cast<std::size_t>(bus));
    if (std::exchange(both.player, volume) != volume)
        state_->mixer.set_volume(bus, both.game * volume);
}

void Audio::hear(const Simulation& simulation, const Listener& listener) {
    auto& [assets, mixer, soundtrack, loops, volumes] = *state_;
    mixer.set_listener(listener);
    for (const AnyRef cue : simulation.cues()) {
        if (const auto* play = cue.find<PlaySound>()) {
            SoundOptions options = play->options;
            if (options.position)
                options.position = in_picture(simulation.world(), *options.position);
            mixer.play(assets.get(play->sound), options);
        }
        if (const auto* change = cue.find<SetVolume>()) {
            BusVolume& volume = volumes.at(static_cast<std::size_t>(change->bus));
            volume.game = change->volume;
            mixer.set_volume(change->bus, volume.game * volume.player, change->seconds);
        }
    }
    soundtrack.follow(simulation.world(), assets, mixer);
    loops.follow(simulation.world(), listener, assets, mixer);
}

}  // namespace loam
