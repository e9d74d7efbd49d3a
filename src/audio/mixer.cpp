#include "music_feed.hpp"

#include <loam/audio/mixer.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/log.hpp>

#include <cmath>
#include <tuple>
#include <utility>

namespace loam {
namespace {

using detail::VoiceSlot;

/// The spare ones are for voices that are fading out.
constexpr std::uint32_t slot_count = 2 * Mixer::max_voices;
constexpr float shortest_fade = 0.005F;

/// A game's arithmetic can yield anything, and a NaN would stay in the limiter for good.
float within(float value, float low, float high, float otherwise) {
    return std::isnan(value) ? otherwise : std::clamp(value, low, high);
}

float valid_volume(float volume) {
    return within(volume, 0, 16, 0);
}

float valid_seconds(float seconds) {
    return within(seconds, 0, 3600, 0);
}

/// What the controlling thread knows about a slot. It owns the memory, so that the device's thread
/// never frees any.
struct VoiceRecord {
    std::uint64_t serial = 0;
    bool stopping = false;
    bool makes_way = false;
    float pan = 0;
    std::optional<Vec2> position;
    Sound sound;
    std::optional<detail::MusicFeed> feed;
};

/// The device thread's side.
class Mixdown {
public:
    std::array<VoiceSlot, slot_count> slots;
    std::array<detail::Fader, 3> buses;

    explicit Mixdown(int rate) { context_.rate = rate; }

    detail::StereoFrame next_frame() {
        if (played_ == detail::block_frames) advance();
        // The limiter's rounding can leave a last bit too much.
        return glm::clamp(current_[played_++], -1.0F, 1.0F);
    }

private:
    // One block is always mixed ahead, for the limiter to see.
    void advance() {
        if (!std::exchange(begun_, true)) mix_ahead();
        current_ = ahead_;
        mix_ahead();
        limiter_.apply(current_, ahead_, context_.block_seconds());
        played_ = 0;
    }

    void mix_ahead() {
        for (detail::Fader& bus : buses) bus.advance(context_.block_seconds());
        const auto& [effects, music, master] = buses;
        context_.bus_gains = {effects.level() * master.level(), music.level() * master.level(),
                              master.level()};
        ahead_.fill({});
        for (VoiceSlot& slot : slots) slot.mix_into(ahead_, context_);
    }

    detail::MixContext context_;
    detail::Limiter limiter_;
    detail::MixBlock current_{};
    detail::MixBlock ahead_{};
    int played_ = detail::block_frames;
    bool begun_ = false;
};

}  // namespace

struct Mixer::State {
    Mixdown mixdown;
    std::array<VoiceRecord, slot_count> records;
    Listener listener;
    std::uint64_t last_serial = 0;

    explicit State(int rate) : mixdown(rate) {}

    [[nodiscard]] bool playing(std::uint32_t slot) const {
        return !records[slot].stopping && !mixdown.slots[slot].idle();
    }

    void stop(std::uint32_t slot, float seconds) {
        records[slot].stopping = true;
        mixdown.slots[slot].presence.set(0, std::max(valid_seconds(seconds), shortest_fade));
        mixdown.slots[slot].cancel();
    }

    [[nodiscard]] bool in_earshot(const std::optional<Vec2>& position) const {
        return !position || listener.volume_of(*position) > 0;
    }

    /// Stops voices that `count` until fewer than `limit` play: those out of earshot first, and the
    /// oldest first. A newcomer that is out of earshot stops none that can be heard.
    template <class Predicate>
    bool make_way(int limit, const SoundOptions& newcomer, Predicate count) {
        const bool urgent = in_earshot(newcomer.position);
        while (true) {
            int counted = 0;
            std::optional<std::tuple<bool, std::uint64_t, std::uint32_t>> least;
            for (std::uint32_t slot = 0; slot < slot_count; ++slot) {
                const VoiceRecord& record = records[slot];
                if (!playing(slot) || !count(record)) continue;
                ++counted;
                const bool heard = mixdown.slots[slot].nearness > 0;
                const std::tuple claim{heard, record.serial, slot};
                if (record.makes_way && (urgent || !heard) && (!least || claim < *least))
                    least = claim;
            }
            if (counted < limit) return true;
            if (!least) return false;
            stop(std::get<std::uint32_t>(*least), 0);
        }
    }

    /// An idle slot with its controls set, which the caller goes on to start.
    Voice allocate_voice(const SoundOptions& options) {
        require(options.bus <= Bus::master, "there is no bus {}", static_cast<int>(options.bus));
        if (!make_way(max_voices, options, [](const VoiceRecord& /*any*/) { return true; }))
            return {};
        const auto slot = std::ranges::find_if(mixdown.slots, &VoiceSlot::idle);
        if (slot == mixdown.slots.end()) return {};

        const Voice voice{static_cast<std::uint32_t>(slot - mixdown.slots.begin()), ++last_serial};
        records[voice.slot] = {
            .serial = voice.serial, .pan = options.pan, .position = options.position};
        slot->volume.reset(valid_volume(options.volume));
        slot->presence.reset(options.fade_in > 0 ? 0 : 1);
        slot->presence.set(1, valid_seconds(options.fade_in));
        slot->end = detail::endless;
        slot->available = detail::endless;
        slot->finished_with = 0;
        set_pitch(voice.slot, options.pitch);
        place(voice.slot);
        return voice;
    }

    void set_pitch(std::uint32_t slot, float pitch) {
        mixdown.slots[slot].pitch = within(pitch, 0.125F, 8, 1);
    }

    void place(std::uint32_t slot) {
        const std::optional<Vec2>& position = records[slot].position;
        const float pan = records[slot].pan + (position ? listener.pan_of(*position) : 0);
        mixdown.slots[slot].pan = within(pan, -1, 1, 0);
        mixdown.slots[slot].nearness = position ? valid_volume(listener.volume_of(*position)) : 1;
    }
};

Mixer::Mixer(int rate) : state_(std::make_unique<State>(rate)) {
    require(rate > 0, "a mixer's rate is {}; give it the device's frames a second", rate);
}

Mixer::~Mixer() = default;

Voice Mixer::play(const Sound& sound, const SoundOptions& options, Plays plays) {
    const bool once = plays == Plays::once;
    const auto is_same = [&](const VoiceRecord& other) {
        return other.makes_way && other.sound.data == sound.data;
    };
    if (sound.frames() == 0 || (once && !state_->make_way(options.max_voices, options, is_same)))
        return {};
    const Voice voice = state_->allocate_voice(options);
    if (!voice) return {};

    VoiceRecord& record = state_->records[voice.slot];
    record.sound = sound;
    record.makes_way = once;
    VoiceSlot& slot = state_->mixdown.slots[voice.slot];
    if (once) slot.end = static_cast<std::int64_t>(sound.frames());
    slot.start({sound.samples(), sound.channels, sound.rate}, options.bus);
    return voice;
}

Voice Mixer::play(const Music& music, const SoundOptions& options, Plays plays) {
    if (!music.file) return {};
    Result<MusicStream> stream = MusicStream::open(music);
    if (!stream) log_error("{}", stream.error().message);
    const Voice voice = stream ? state_->allocate_voice(options) : Voice{};
    if (!voice) return {};

    detail::MusicFeed& feed =
        state_->records[voice.slot].feed.emplace(std::move(*stream), plays == Plays::looped);
    VoiceSlot& slot = state_->mixdown.slots[voice.slot];
    feed.refill(slot);
    slot.start(feed.buffer(), options.bus);
    return voice;
}

void Mixer::stop(Voice voice, float fade_out) {
    if (playing(voice)) state_->stop(voice.slot, fade_out);
}

bool Mixer::playing(Voice voice) const {
    return voice && state_->records.at(voice.slot).serial == voice.serial &&
           state_->playing(voice.slot);
}

void Mixer::set_volume(Voice voice, float volume, float seconds) {
    if (playing(voice))
        state_->mixdown.slots[voice.slot].volume.set(valid_volume(volume), valid_seconds(seconds));
}

void Mixer::set_pitch(Voice voice, float pitch) {
    if (playing(voice)) state_->set_pitch(voice.slot, pitch);
}

void Mixer::set_pan(Voice voice, float pan) {
    if (!playing(voice)) return;
    state_->records[voice.slot].pan = pan;
    state_->place(voice.slot);
}

void Mixer::set_position(Voice voice, std::optional<Vec2> position) {
    if (!playing(voice)) return;
    state_->records[voice.slot].position = position;
    state_->place(voice.slot);
}

void Mixer::set_volume(Bus bus, float volume, float seconds) {
    state_->mixdown.buses.at(static_cast<int>(bus))
        .set(valid_volume(volume), valid_seconds(seconds));
}

float Mixer::volume(Bus bus) const {
    return state_->mixdown.buses.at(static_cast<int>(bus)).goal();
}

void Mixer::set_listener(const Listener& listener) {
    state_->listener = listener;
    for (std::uint32_t slot = 0; slot < slot_count; ++slot)
        if (state_->records[slot].position) state_->place(slot);
}

void Mixer::update() {
    for (std::uint32_t index = 0; index < slot_count; ++index) {
        VoiceRecord& record = state_->records[index];
        VoiceSlot& slot = state_->mixdown.slots[index];
        if (record.serial != 0 && slot.idle()) record = {};
        if (record.feed) record.feed->refill(slot);
    }
}

void Mixer::render(std::span<float> samples) {
    require(samples.size() % 2 == 0, "cannot render {} samples; a frame has two", samples.size());
    for (std::size_t left = 0; left < samples.size(); left += 2) {
        const detail::StereoFrame frame = state_->mixdown.next_frame();
        samples[left] = frame.x;
        samples[left + 1] = frame.y;
    }
}

}  // namespace loam
