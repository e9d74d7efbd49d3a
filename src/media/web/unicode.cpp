#include "browser_codecs.hpp"

#include <loam/media/detail/unicode.hpp>

#include <unordered_map>

namespace loam::detail {

CharacterFacts facts_of(char32_t character) {
    // Calls into the browser are slow, so every answer is kept.
    thread_local std::unordered_map<char32_t, int> known;
    const auto [entry, is_new] = known.try_emplace(character);
    if (is_new) entry->second = loam_character_traits(character);
    const auto has = [bits = entry->second](int bit) { return (bits >> bit & 1) != 0; };
    // The browser shapes a glyph at a time, so one script does for all.
    return {has(0), has(1), has(2), has(3), has(4) ? 1U : 0U};
}

}  // namespace loam::detail
