// The more often an effect is heard, the shorter and quieter it is.

#include "common/synth.hpp"
#include "sokoban/parts.hpp"

namespace assetgen::sokoban {

namespace {

using loam::Sound;

/// A boot on a flagstone.
Sound step() {
    Tape tape = Tape::effect(0.08);
    tape.play(woodblock(), {.hertz = hertz_of("G3"), .level = 0.25});
    tape.rustle({.hertz = 2200}, 0.06);
    return tape.finish(0.14F);
}

/// A knock on the crate, which then scrapes along.
Sound push() {
    Tape tape = Tape::effect(0.2);
    tape.play(woodblock(), {.hertz = hertz_of("E3"), .level = 0.3});
    tape.rustle({.start = 0.01, .hertz = 900, .level = 1.6}, 0.18);
    return tape.finish(0.32F);
}

Sound bump() {
    Tape tape = Tape::effect(0.12);
    tape.play(woodblock(), {.hertz = hertz_of("C3")});
    return tape.finish(0.25F);
}

/// Two ticks, falling.
Sound undo() {
    Tape tape = Tape::effect(0.13);
    tape.play(woodblock(), {.hertz = hertz_of("E5"), .level = 0.7});
    tape.play(woodblock(), {.start = 0.04, .hertz = hertz_of("C5")});
    return tape.finish(0.14F);
}

/// It waits for the crate to arrive. Octaves stay in key at every pitch that the game plays.
Sound bloom() {
    Tape tape = Tape::effect(0.9);
    tape.play(kalimba(), {.start = 0.1, .hertz = hertz_of("C5")});
    tape.play(kalimba(), {.start = 0.17, .hertz = hertz_of("C6"), .level = 0.6});
    return tape.finish(0.3F);
}

/// A run up the chord, and the chord.
Sound solved() {
    Tape tape = Tape::effect(2.2);
    double start = 0.2;
    for (const char* name : {"G4", "C5", "E5", "G5"}) {
        tape.play(kalimba(), {.start = start, .hertz = hertz_of(name), .level = 0.8});
        start += 0.1;
    }
    for (const char* name : {"C4", "E5", "G5", "C6"})
        tape.play(kalimba(), {.start = start += 0.02, .hertz = hertz_of(name)});
    tape.echo(0.21, 0.25F);
    return tape.finish(0.45F);
}

/// From one entry of a menu to the next.
Sound tick() {
    Tape tape = Tape::effect(0.06);
    tape.play(woodblock(), {.hertz = hertz_of("G4")});
    return tape.finish(0.12F);
}

/// Two tines, rising.
Sound choose() {
    Tape tape = Tape::effect(0.3);
    tape.play(kalimba(), {.hertz = hertz_of("G4"), .level = 0.7});
    tape.play(kalimba(), {.start = 0.05, .hertz = hertz_of("C5")});
    return tape.finish(0.2F);
}

}  // namespace

Recordings effects() {
    return {{"step", step()},   {"push", push()},     {"bump", bump()}, {"undo", undo()},
            {"bloom", bloom()}, {"solved", solved()}, {"tick", tick()}, {"choose", choose()}};
}

}  // namespace assetgen::sokoban
