// All that has a pitch is in A minor or C major.

#include "colony/parts.hpp"
#include "common/synth.hpp"

#include <loam/core/random.hpp>

#include <array>

namespace assetgen::colony {

using loam::Random;
using loam::Sound;

namespace {

/// Notes one after the other, `gap` seconds apart.
Sound run_of(const Instrument& instrument, std::initializer_list<std::string_view> names,
             double gap, double seconds, float peak) {
    Tape tape = Tape::effect(seconds);
    double start = 0;
    for (const std::string_view name : names) {
        tape.play(instrument, {start, hertz_of(name)});
        start += gap;
    }
    return tape.finish(peak);
}

/// A blow, and what it sends flying.
Sound thud(std::string_view name, double brightness, double seconds, float peak) {
    Tape tape = Tape::effect(seconds);
    tape.play(woodblock(), {.hertz = hertz_of(name), .level = 0.5});
    tape.rustle({.hertz = brightness, .level = 1.4}, seconds * 0.9);
    return tape.finish(peak);
}

Sound birds() {
    constexpr float seconds = 11;
    Tape tape = Tape::loop(seconds);
    Random random(3, "birds");
    for (int gust = 0; gust < 5; ++gust)
        tape.rustle({gust * 2.2, 500, 0.7, gust % 2 == 0 ? 0.4 : -0.4}, 6 + gust * 0.1);
    const Instrument whistle{{{1, 1, 0.022}, {2, 0.08, 0.01}}, 0.012};
    for (int song = 0; song < 7; ++song) {
        Note note{song * 1.5 + random.unit(), random.real(2200, 3600), random.real(0.2F, 0.7F),
                  random.real(-0.8F, 0.8F)};
        const double slide = random.real(0.93F, 1.07F);
        const double gap = random.real(0.06F, 0.13F);
        for (int left = random.integer(2, 6); left > 0; --left) {
            tape.play(whistle, note);
            note.start += gap;
            note.hertz *= slide;
        }
    }
    tape.echo(0.17, 0.2F);
    return tape.finish(0.22F);
}

Sound crickets() {
    Tape tape = Tape::loop(4.2);
    const Instrument wing{{{1, 1, 0.008}}, 0.004};
    for (const int chirps : {5, 7})
        for (int pulse = 0; pulse < 3 * chirps; ++pulse) {
            const int chirp = pulse / 3;
            tape.play(wing, {chirp * 4.2 / chirps + pulse % 3 * 0.035, 3400.0 + 130 * chirps, 1,
                             (chirps - 6) * 0.6});
        }
    tape.echo(0.11, 0.25F);
    return tape.finish(0.07F);
}

Sound rain() {
    Tape tape = Tape::loop(4);
    Random random(5, "rain");
    for (int sheet = 0; sheet < 16; ++sheet)
        tape.rustle({sheet * 0.25, 3800, 1, sheet % 2 == 0 ? 0.6 : -0.6}, 2 + sheet * 0.01);
    for (int drop = 0; drop < 90; ++drop)
        tape.play({{{1, 1, 0.004}}, 0.001}, {random.real(0, 4), random.real(900, 2600),
                                             random.real(0.2F, 1), random.real(-1, 1)});
    return tape.finish(0.22F);
}

/// Six eighths of melody, where a dot holds the note before, and the chord's root, fifth and tenth.
struct Bar {
    std::array<std::string_view, 6> melody;
    std::array<std::string_view, 3> chord;
};

constexpr std::array<std::string_view, 3> a_minor{"A2", "E3", "C4"};
constexpr std::array<std::string_view, 3> c_major{"C3", "G3", "E4"};
constexpr std::array<std::string_view, 3> f_major{"F2", "C3", "A3"};
constexpr std::array<std::string_view, 3> g_major{"G2", "D3", "B3"};

constexpr auto score = std::to_array<Bar>({
    {{"G4", ".", "C5", "E5", ".", "D5"}, c_major},
    {{"C5", ".", "A4", "A4", ".", "."}, f_major},
    {{"G4", ".", "C5", "E5", ".", "G5"}, c_major},
    {{"D5", ".", ".", ".", ".", "."}, g_major},
    {{"E5", ".", "G5", "A5", ".", "G5"}, a_minor},
    {{"F5", "E5", "C5", "A4", ".", "C5"}, f_major},
    {{"D5", ".", "E5", "D5", "C5", "B4"}, g_major},
    {{"C5", ".", ".", ".", ".", "."}, c_major},
    {{"A4", ".", ".", "E5", ".", "."}, a_minor},
    {{"D5", "B4", "G4", "B4", ".", "."}, g_major},
    {{"A4", ".", "C5", "F5", ".", "E5"}, f_major},
    {{"E5", ".", ".", "G4", ".", "."}, c_major},
    {{"A4", "C5", "F5", "A5", ".", "."}, f_major},
    {{"G5", ".", "E5", "C5", ".", "E5"}, c_major},
    {{"D5", ".", ".", "G4", "A4", "B4"}, g_major},
    {{"C5", ".", ".", ".", ".", "."}, c_major},
});

}  // namespace

Recordings effects() {
    return {{"tick", run_of(woodblock(), {"A5"}, 0, 0.06, 0.1F)},
            {"choose", run_of(woodblock(), {"C5", "G5"}, 0.045, 0.16, 0.16F)},
            {"refuse", run_of(woodblock(), {"E3", "C3"}, 0.09, 0.25, 0.25F)},
            {"hello", run_of(kalimba(), {"E5", "A5"}, 0.07, 0.4, 0.16F)},
            {"raise", run_of(woodblock(), {"C4", "C4", "E4", "G4"}, 0.085, 0.45, 0.35F)},
            {"milestone", run_of(kalimba(), {"C5", "E5", "G5", "A5", "C6"}, 0.11, 1.8, 0.35F)},
            {"dawn", run_of(kalimba(), {"G4", "C5", "G5"}, 0.3, 2.2, 0.18F)},
            {"pave", thud("G3", 2400, 0.1, 0.16F)},
            {"stack", thud("D3", 1100, 0.14, 0.28F)},
            {"clear", thud("A2", 700, 0.25, 0.28F)},
            {"chop", thud("D4", 3000, 0.08, 0.12F)},
            {"birds", birds()},
            {"crickets", crickets()},
            {"rain", rain()}};
}

/// A lilting air in six-eight time, once on a pipe and once on a kalimba, over a harp.
Sound island_air() {
    constexpr double eighth = 0.3;
    const std::array<Instrument, 2> leads{
        Instrument{{{1, 0.8, 0.55}, {2, 0.1, 0.4}, {3, 0.07, 0.3}}, 0.07}, kalimba()};
    const Instrument harp{{{1, 1, 0.7}, {2, 0.35, 0.35}, {4, 0.06, 0.1}}, 0.008};
    constexpr std::array<std::size_t, 6> figure{0, 1, 2, 1, 2, 1};

    Tape tape = Tape::loop(eighth * figure.size() * score.size() * leads.size());
    Note note;
    for (const Instrument& lead : leads)
        for (const auto& [melody, chord] : score)
            for (std::size_t beat = 0; beat < figure.size(); ++beat, note.start += eighth) {
                tape.play(harp, {note.start, hertz_of(chord.at(figure.at(beat))),
                                 beat == 0 ? 0.6 : 0.26, -0.3});
                if (melody.at(beat) == ".") continue;
                tape.play(lead, {note.start, hertz_of(melody.at(beat)), beat % 3 == 0 ? 0.9 : 0.65,
                                 0.25});
            }
    for (const double delay : {0.053, 0.089, 0.45}) tape.echo(delay, 0.17F);
    return tape.finish(0.6F);
}

}  // namespace assetgen::colony
