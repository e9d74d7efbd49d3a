// From actions to requests. A press acts in the tick in which it arrives and never waits for an
// animation, so no tap is lost and none is played late.

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

namespace sokoban {

using namespace loam;

namespace {

/// The rhythm of a held key: a pause that an ordinary tap never outlasts, then a steady beat.
struct Repeat {
    int wait = 0;

    void begin() { wait = 13; }
    bool is_due(int beat) {
        if (--wait > 0) return false;
        wait = beat;
        return true;
    }
};

/// The one way in which a stick leans. The way it already leans is favoured, or a stick held near a
/// diagonal would flicker between two.
std::optional<Direction> lean_of(Vec2 stick, std::optional<Direction> before) {
    std::optional<Direction> lean;
    float strongest = 0.55F;
    for (const Direction direction : directions) {
        const float push = dot(stick, Vec2(offset(direction))) + (direction == before ? 0.25F : 0);
        if (push <= strongest) continue;
        lean = direction;
        strongest = push;
    }
    return lean;
}

struct Walking {
    std::optional<Direction> lean;
    std::optional<Direction> latest;  ///< Of several held directions, this one repeats.
    Repeat repeat;

    void process(const Input& input, EventWriter<Step> steps) {
        const auto leaned = std::exchange(lean, lean_of(input[actions::stick], lean));
        const auto is_held = [&](Direction way) {
            return input[actions::walk(way)].held || way == lean;
        };

        if (latest && !is_held(*latest)) latest.reset();
        bool stepped = false;
        for (const Direction way : directions) {
            const bool pressed =
                input[actions::walk(way)].pressed || (way == lean && way != leaned);
            if (pressed) steps.send({way});
            stepped = stepped || pressed;
            if (pressed || (!latest && is_held(way))) {
                latest = way;
                repeat.begin();
            }
        }
        if (latest && !stepped && repeat.is_due(slide_ticks)) steps.send({*latest});
    }
};

struct TakingBack {
    Repeat repeat;

    void process(const Input& input, EventWriter<Undo> undos, EventWriter<Restart> restarts) {
        const auto undo = input[actions::undo];
        if (undo.pressed) repeat.begin();
        if (undo.pressed || (undo.held && repeat.is_due(slide_ticks / 2))) undos.send({});
        if (input[actions::restart].pressed) restarts.send({});
    }
};

}  // namespace

void add_controls(Scene& scene) {
    scene.add_system<Walking>();
    scene.add_system<TakingBack>();
}

}  // namespace sokoban
