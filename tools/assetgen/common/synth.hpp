#pragma once

// A very small synthesiser. It has struck and plucked things, and rustling.

#include <loam/media/sound.hpp>

namespace assetgen {

inline constexpr int rate = 32'000;

/// One of the sine waves that a struck thing rings with.
struct Partial {
    double ratio = 1;  ///< To the note's frequency.
    double level = 1;
    double decay = 1;  ///< The seconds in which it falls to a third.
};

struct Instrument {
    std::vector<Partial> partials;
    double attack = 0.003;  ///< In seconds.
};

[[nodiscard]] Instrument kalimba();
[[nodiscard]] Instrument woodblock();

struct Note {
    double start = 0;  ///< In seconds.
    double hertz = 440;
    double level = 1;
    double pan = 0;
};

/// The frequency of a name such as "A4". There are no sharps or flats.
[[nodiscard]] double hertz_of(std::string_view name);

class Tape {
public:
    /// What rings past the end of a loop comes round to its start, so that it has no seam.
    [[nodiscard]] static Tape loop(double seconds);
    /// Mono, with its end faded to silence.
    [[nodiscard]] static Tape effect(double seconds);

    void play(const Instrument& instrument, const Note& note);
    /// A swell of noise with little above `note.hertz`.
    void rustle(const Note& note, double seconds);
    /// Adds a fainter copy of all so far, later and on the other side.
    void echo(double delay, float level);

    /// Scaled so that its loudest sample is `peak`.
    [[nodiscard]] loam::Sound finish(float peak) const;

private:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    Tape(double seconds, bool loops);
    void add(std::size_t index, double sample, double pan);

    std::vector<Frame> frames_;
    bool loops_;
};

}  // namespace assetgen
