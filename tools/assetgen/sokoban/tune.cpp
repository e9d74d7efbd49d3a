// Sixteen slow bars to think to: a kalimba over broken chords and a soft bass.

#include "common/synth.hpp"
#include "sokoban/parts.hpp"

#include <loam/core/random.hpp>

#include <array>

namespace assetgen::sokoban {

namespace {

constexpr double eighth = 0.375;  // In seconds, at 80 beats a minute.
constexpr int eighths_in_bar = 8;

/// Names of notes, three characters each, and a dot for none.
struct Bar {
    std::string_view melody;
    std::string_view chord;  ///< The bass, and three notes over it.
};

constexpr auto score = std::to_array<Bar>({
    {"E5 .  G5 .  .  E5 D5 C5", "C3 G3 C4 E4"},
    {"E5 .  .  .  A4 .  C5 . ", "A2 A3 C4 E4"},
    {"A4 .  C5 .  F5 .  E5 C5", "F2 A3 C4 F4"},
    {"D5 .  .  .  .  .  .  . ", "G2 G3 B3 D4"},
    {"E5 .  G5 .  .  A5 G5 E5", "C3 G3 C4 E4"},
    {"C5 .  E5 .  .  .  D5 C5", "A2 A3 C4 E4"},
    {"D5 .  F5 .  A4 .  C5 D5", "D3 A3 D4 F4"},
    {"B4 .  .  .  G4 .  .  . ", "G2 G3 B3 D4"},
    {".  .  A5 .  G5 .  F5 . ", "F2 A3 C4 F4"},
    {"G5 .  .  D5 .  .  .  . ", "G2 B3 D4 G4"},
    {".  .  G5 .  E5 .  D5 . ", "E2 G3 B3 E4"},
    {"E5 .  .  C5 .  .  .  . ", "A2 A3 C4 E4"},
    {"A4 .  C5 .  E5 .  F5 . ", "F2 A3 C4 F4"},
    {".  E5 D5 .  A4 .  .  . ", "D3 A3 D4 F4"},
    {"B4 .  D5 .  G5 .  D5 . ", "G2 G3 B3 D4"},
    {"C5 .  .  .  .  .  .  . ", "C3 G3 C4 E4"},
});

std::string_view name_at(std::string_view names, std::size_t index) {
    return names.substr(3 * index, 2);
}

}  // namespace

loam::Sound garden_tune() {
    const Instrument lead = kalimba();
    const Instrument harp{{{1, 1, 0.55}, {2, 0.3, 0.3}, {3, 0.08, 0.15}}, 0.012};
    const Instrument bass{{{1, 1, 0.9}, {2, 0.4, 0.7}, {3, 0.12, 0.4}}, 0.03};
    // Which note of the chord the harp takes in each eighth; 0 leaves it to the bass.
    constexpr std::array<int, eighths_in_bar> figure{0, 1, 2, 3, 0, 2, 3, 2};

    Tape tape = Tape::loop(eighth * eighths_in_bar * score.size());
    loam::Random touch(1, "tune");
    double start = 0;
    for (const Bar& bar : score) {
        for (int beat = 0; beat < eighths_in_bar; ++beat, start += eighth) {
            if (const std::string_view name = name_at(bar.melody, beat); name[0] != '.')
                tape.play(lead, {start, hertz_of(name), touch.real(0.8F, 1), 0.2});

            const int part = figure.at(beat);
            const double hertz = hertz_of(name_at(bar.chord, part));
            if (part == 0) {
                tape.play(bass, {start, hertz, beat == 0 ? 0.65 : 0.35});
            } else {
                tape.play(harp, {start, hertz, touch.real(0.26F, 0.36F), -0.35});
            }
        }
    }
    // Each echo repeats the ones before, so a few make a room.
    for (const double delay : {0.043, 0.071, 0.113}) tape.echo(delay, 0.15F);
    tape.echo(1.5 * eighth, 0.18F);
    return tape.finish(0.7F);
}

}  // namespace assetgen::sokoban
