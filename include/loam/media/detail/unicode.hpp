#pragma once

// What Unicode's tables say, from HarfBuzz or from the browser.

#include <cstdint>

namespace loam::detail {

struct CharacterFacts {
    /// Accents, vowel signs, joiners and skin tones belong with the character before them.
    bool attaches = false;
    bool is_digit = false;
    bool is_control = false;
    bool reads_leftward = false;
    /// Tells scripts apart. Spaces, digits and punctuation are in none, and have 0.
    std::uint32_t script = 0;
};

[[nodiscard]] CharacterFacts facts_of(char32_t character);

}  // namespace loam::detail
