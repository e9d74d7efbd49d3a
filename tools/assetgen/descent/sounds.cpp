// The effects and the two tunes. All that has a pitch is in E Phrygian, so nothing clashes.

#include "common/glides.hpp"
#include "common/synth.hpp"
#include "descent/parts.hpp"

#include <algorithm>

namespace assetgen::descent {

using namespace loam;

namespace {

Instrument bell() {
    return {{{1, 1, 0.6}, {2, 0.3, 0.35}, {3.01, 0.16, 0.2}, {5.4, 0.05, 0.06}}};
}

/// Its partials are a little out of tune, so that they beat slowly.
Instrument choir() {
    return {{{1, 1, 1.9}, {1.004, 0.7, 1.9}, {2.003, 0.4, 1.6}, {2.995, 0.2, 1.3}}, 1.1};
}

Instrument bass() {
    return {{{1, 1, 0.16}, {2, 0.7, 0.12}, {3, 0.45, 0.08}, {4, 0.3, 0.06}, {6, 0.15, 0.035}}};
}

Instrument reed() {
    return {{{1, 1, 0.4}, {1.005, 0.4, 0.4}, {3, 0.3, 0.25}, {5, 0.12, 0.15}}, 0.02};
}

Instrument drum() {
    return {{{1, 1, 0.09}, {1.6, 0.6, 0.035}, {2.7, 0.35, 0.012}}, 0.001};
}

Instrument anvil() {
    return {{{1, 1, 0.05}, {1.47, 0.8, 0.04}, {2.76, 0.6, 0.03}, {4.07, 0.4, 0.02}}, 0.001};
}

/// Plays a word every `step` seconds from `first`: the name of a note, or a dot for none.
void play_line(Tape& tape, const Instrument& instrument, std::string_view words, double step,
               Note first = {}) {
    for (Note note = first; !words.empty(); note.start += step) {
        const std::string_view word = words.substr(0, words.find(' '));
        words.remove_prefix(std::min(word.size() + 1, words.size()));
        if (word == ".") continue;
        note.hertz = hertz_of(word);
        tape.play(instrument, note);
    }
}

Sound jingle(const Instrument& instrument, std::string_view words, double step, double seconds,
             float peak) {
    Tape tape = Tape::effect(seconds);
    play_line(tape, instrument, words, step);
    return tape.finish(peak);
}

/// A bell that tolls over slow chords, and a draught in the shaft.
Sound menu_tune() {
    constexpr double bar = 4;
    Tape tape = Tape::loop(8 * bar);
    play_line(tape, choir(), "E2 F2 E2 D2 A2 F2 D2 E2", bar, {.level = 0.5});
    play_line(tape, choir(), "B2 C3 B2 A2 E3 C3 A2 B2", bar, {0.1, 0, 0.3, -0.5});
    play_line(tape, choir(), "G3 A3 G3 F3 C4 A3 F3 G3", bar, {0.2, 0, 0.26, 0.5});
    play_line(tape, bell(),
              "E5 . . B4 . . G4 . A4 . . . F4 . . . E5 . . B4 . . G4 A4 F4 . . . D4 . . . "
              "E5 . . C5 . . A4 . C5 . . A4 . . F4 . A4 . . G4 . . F4 . E4",
              bar / 8, {.level = 0.42, .pan = 0.15});
    for (int gust = 0; gust < 4; ++gust)
        tape.rustle({gust * 2 * bar, 420, 0.8, gust % 2 - 0.5}, 9 + gust * 0.1);
    for (const double delay : {0.071, 0.113, 0.75}) tape.echo(delay, 0.26F);
    return tape.finish(0.55F);
}

/// One bar of the machinery that drives the delve.
void play_groove(Tape& tape, double start, double eighth, std::string_view riff, bool is_full) {
    play_line(tape, bass(), riff, eighth, {.start = start, .level = 0.5});
    play_line(tape, drum(), is_full ? "A1 . . A1 A1 . . ." : "A1 . . . A1", eighth, {start});
    for (int beat = 0; beat < 8; ++beat)
        tape.rustle({start + beat * eighth, 11'000, beat % 2 == 1 ? 0.3 : 0.12, 0.4}, 0.05);
    if (!is_full) return;
    play_line(tape, anvil(), ". . E5 . . . E5", eighth, {start, 0, 0.07, -0.4});
    for (const int beat : {2, 6}) tape.rustle({start + beat * eighth - 0.01, 3200, 1.0}, 0.14);
}

/// Four verses over one riff: bare, with a melody, with bells, and with both.
Sound delve_tune() {
    constexpr double eighth = 0.26;
    constexpr double bar = 8 * eighth;
    constexpr std::string_view home = "E2 E2 E3 E2 . E2 F2 E2";
    constexpr std::array<std::string_view, 8> riffs{home,
                                                    "E2 E2 E3 E2 . E2 G2 F2",
                                                    home,
                                                    "D2 D2 D3 D2 . D2 F2 D2",
                                                    "C2 C2 C3 C2 . C2 G2 C2",
                                                    "D2 D2 D3 D2 . D2 A2 D2",
                                                    "F2 F2 F3 F2 . F2 G2 F2",
                                                    "E2 E2 E3 E2 B2 A2 G2 F2"};
    constexpr std::string_view melody =
        "E4 . . G4 . . B4 . . . A4 G4 F4 . . . E4 . . G4 . . B4 C5 A4 . . . . . . . "
        "G4 . . C5 . . E5 . D5 . . A4 . . F4 . A4 . . C5 . . A4 F4 E4";
    constexpr std::string_view chimes =
        "B5 . E5 . G5 . . . B5 . E5 . F5 . . . B5 . E5 . G5 . . . A5 . D5 . F5 . . . "
        "G5 . C5 . E5 . . . A5 . D5 . F5 . . . C6 . F5 . A5 . . . B5 . G5 . E5";

    Tape tape = Tape::loop(4 * bar * riffs.size());
    const auto start_of = [&](int verse) { return verse * bar * riffs.size(); };
    for (int verse = 0; verse < 4; ++verse) {
        const double start = start_of(verse);
        play_line(tape, choir(), "B3 . G3 A3 G3 A3 A3 B3", bar, {start, 0, 0.13, -0.3});
        if (verse % 2 == 1) play_line(tape, reed(), melody, eighth, {start, 0, 0.3, 0.2});
        if (verse >= 2) play_line(tape, bell(), chimes, eighth, {start, 0, 0.12, -0.4});
    }
    // The rhythm is added after the echoes, to stay dry.
    for (const double delay : {0.083, 3 * eighth}) tape.echo(delay, 0.3F);
    for (int verse = 0; verse < 4; ++verse)
        for (int index = 0; const std::string_view riff : riffs)
            play_groove(tape, start_of(verse) + bar * index++, eighth, riff, verse % 2 == 1);
    return tape.finish(0.6F);
}

}  // namespace

Recordings effects() {
    using enum Timbre;
    return {
        {"shot", mix_glides(0.3F, {{noise, 6000, 700, 0.1F}, {tone, 620, 110, 0.09F, 0, 0.8F}})},
        {"scatter", mix_glides(0.5F, {{noise, 4200, 260, 0.3F},
                                      {tone, 190, 45, 0.18F},
                                      {noise, 3000, 5000, 0.03F, 0.28F, 0.2F},
                                      {noise, 4000, 2000, 0.04F, 0.36F, 0.25F}})},
        {"slash", mix_glides(0.32F, {{noise, 500, 7000, 0.16F},
                                     {noise, 8000, 2500, 0.1F, 0.04F, 0.7F},
                                     {tone, 2700, 2500, 0.14F, 0.04F, 0.08F}})},
        {"hit", mix_glides(0.28F, {{noise, 2600, 500, 0.05F}, {tone, 280, 120, 0.07F}})},
        {"hurt", mix_glides(0.5F, {{tone, 370, 130, 0.22F},
                                   {tone, 392, 120, 0.2F, 0, 0.6F},
                                   {noise, 1800, 300, 0.12F}})},
        {"splat", mix_glides(0.4F, {{noise, 1900, 180, 0.22F},
                                    {tone, 170, 55, 0.14F, 0, 0.7F},
                                    {tone, 240, 620, 0.05F, 0.07F, 0.3F},
                                    {tone, 190, 480, 0.05F, 0.14F, 0.2F}})},
        {"spit", mix_glides(0.25F, {{tone, 210, 760, 0.11F}, {noise, 1200, 4200, 0.13F, 0, 0.6F}})},
        {"roar", mix_glides(0.5F, {{tone, 95, 150, 0.3F},
                                   {tone, 165, 75, 0.65F, 0.08F},
                                   {tone, 196, 98, 0.6F, 0.08F, 0.8F},
                                   {noise, 1100, 280, 0.7F, 0.04F, 1.6F}})},
        {"blast", mix_glides(0.7F, {{noise, 5200, 500, 0.14F},
                                    {noise, 900, 70, 0.95F, 0, 2.2F},
                                    {tone, 120, 32, 0.55F, 0, 1.2F}})},
        {"dash", mix_glides(0.24F, {{noise, 300, 3400, 0.2F}, {tone, 140, 330, 0.12F, 0, 0.2F}})},
        {"descend", mix_glides(0.5F, {{tone, 659, 82, 1.5F, 0, 0.5F},
                                      {tone, 494, 62, 1.5F, 0.1F, 0.4F},
                                      {noise, 2200, 110, 1.7F, 0, 1.2F},
                                      {tone, 110, 41, 0.45F, 1.15F, 0.9F}})},
        {"pickup", jingle(kalimba(), "B5 E6", 0.06, 0.3, 0.28F)},
        {"equip", jingle(anvil(), "E4 . B4 E5", 0.05, 0.35, 0.36F)},
        {"level_up", jingle(bell(), "G4 C5 E5 G5 . E5 G5 C6", 0.075, 1.5, 0.42F)},
        {"switch_hero", jingle(reed(), "E4 B4", 0.05, 0.2, 0.22F)},
        {"fallen", jingle(reed(), "B3 G3 F3 . E3", 0.17, 1.6, 0.45F)},
        {"ring", jingle(bell(), "E4 B4 E5 B5", 0.12, 1.3, 0.34F)},
        {"click", jingle(anvil(), "B5", 0, 0.06, 0.14F)}};
}

Recordings tunes() {
    return {{"menu", menu_tune()}, {"delve", delve_tune()}};
}

}  // namespace assetgen::descent
