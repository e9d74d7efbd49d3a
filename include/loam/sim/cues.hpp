#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/ecs/detail/parameters.hpp>
#include <loam/sim/sounds.hpp>

namespace loam {

/// The way out of a tick for sounds, bursts and shakes: any reflected struct. A tick cannot read
/// cues back, and one that is run again after a rollback does not repeat those that it emitted
/// before. A cue counts as the same if only its floats, such as its position, are others.
class Cues {
public:
    /// How far a rollback may go without cues being repeated.
    static constexpr std::uint64_t remembered_ticks = 120;

    /// A request, such as a Quit or a SaveGame, is no cue, and goes to the host; see requests.hpp.
    template <class Cue>
    void emit(const Cue& cue) {
        emit_any({&detail::component_type<Cue>(), &cue});
    }

    /// `cues.play(assets::sounds::coin, {.pitch = 1.2F});`
    void play(Handle<Sound> sound, const SoundOptions& options = {});

private:
    friend class Simulation;
    template <class>
    friend struct detail::Parameter;

    struct Emitted {
        std::uint64_t tick = 0;
        std::uint64_t key = 0;
        bool repeated = false;  ///< In the run of that tick that is under way.
    };

    void emit_any(AnyRef cue);
    void begin_batch();
    void begin_tick(std::uint64_t tick);
    void end_tick();
    void forget();
    void roll_back();
    void clear();
    void set_aside(FunctionRef<void()> work);
    [[nodiscard]] std::span<const AnyRef> of_frame() const;
    [[nodiscard]] std::span<const AnyRef> of_last_tick() const;

    std::optional<std::uint64_t> tick_;  // While one is running.
    AnyList waiting_;                    // For the next frame.
    AnyList requests_;                   // Of the last tick.
    std::size_t first_of_tick_ = 0;
    int ticks_waiting_ = 0;
    std::vector<Emitted> history_;  // In the order of ticks.
    std::uint64_t next_new_tick_ = 0;
    bool muted_ = false;
    // From a rollback through the next new tick, which all count as one.
    bool catching_up_ = false;
};

/// For systems in Stage::draw: the cues of one type that ticks have emitted since the last frame.
template <class Cue>
class CueReader {
public:
    class Iterator {
    public:
        explicit Iterator(std::span<const AnyRef> rest) : rest_(rest) { skip_others(); }

        const Cue& operator*() const { return *rest_.front().template find<Cue>(); }
        Iterator& operator++() {
            rest_ = rest_.subspan(1);
            skip_others();
            return *this;
        }
        bool operator==(detail::LoopEnd /*end*/) const { return rest_.empty(); }

    private:
        void skip_others() {
            while (!rest_.empty() && rest_.front().type->key != &type_key<Cue>)
                rest_ = rest_.subspan(1);
        }

        std::span<const AnyRef> rest_;
    };

    explicit CueReader(std::span<const AnyRef> cues) : cues_(cues) {}

    [[nodiscard]] Iterator begin() const { return Iterator(cues_); }
    [[nodiscard]] detail::LoopEnd end() const { return {}; }
    [[nodiscard]] bool empty() const { return begin() == end(); }

private:
    std::span<const AnyRef> cues_;
};

template <class Cue>
struct detail::Parameter<CueReader<Cue>> {
    static Argument declare() { return {ArgumentKind::object, false, &type_key<Cues>}; }
    static CueReader<Cue> get(const Call& /*call*/, const Argument& argument) {
        return CueReader<Cue>(static_cast<const Cues*>(argument.target)->of_frame());
    }
};

}  // namespace loam
