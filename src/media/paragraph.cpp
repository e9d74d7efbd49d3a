#include "paragraph.hpp"

#include <loam/core/text.hpp>
#include <loam/media/detail/unicode.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr int spaces_per_tab = 4;
constexpr char32_t zero_width_space = 0x200b;

bool attaches(char32_t character) {
    return facts_of(character).attaches;
}

bool is_digit(char32_t character) {
    return facts_of(character).is_digit;
}

bool is_shared(std::uint32_t script) {
    return script == 0;
}

/// Chinese and Japanese, with their punctuation, are written without spaces.
bool is_ideographic(char32_t character) {
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff60) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

bool is_one_of(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

const Font* font_for(char32_t character, std::span<const Font* const> fonts) {
    for (const Font* font : fonts)
        if (font->has(character)) return font;
    return fonts.front();
}

}  // namespace

Paragraph::Paragraph() {
    characters_.reserve(usual_length);
    traits_.reserve(usual_length);
}

void Paragraph::read(std::string_view text, std::uint32_t first_byte,
                     std::span<const Font* const> fonts) {
    characters_.clear();
    traits_.clear();
    for (std::string_view rest = text; !rest.empty();) {
        const auto byte = first_byte + static_cast<std::uint32_t>(text.size() - rest.size());
        const char32_t character = pop_code_point(rest);
        if (character == U'\t') {
            for (int space = 0; space < spaces_per_tab; ++space) add(U' ', byte, fonts);
        } else if (!facts_of(character).is_control) {
            add(character, byte, fonts);
        }
    }
    assign_levels();
    share_scripts();
}

void Paragraph::add(char32_t character, std::uint32_t byte, std::span<const Font* const> fonts) {
    const bool follows =
        !traits_.empty() && attaches(character) &&
        (traits_.back().font->has(character) || !font_for(character, fonts)->has(character));
    traits_.push_back({.byte = byte,
                       .font = follows ? traits_.back().font : font_for(character, fonts),
                       .script = facts_of(character).script});
    characters_ += character;
}

// The implicit rules of the bidirectional algorithm, in short: the first letter sets the
// paragraph's direction, numbers read rightward but sit in the text that they follow, and spaces
// and punctuation side with their neighbours if those agree, and else with the paragraph.
void Paragraph::assign_levels() {
    const std::size_t count = characters_.size();
    const auto is_number = [&](std::size_t at) {
        return is_digit(characters_[at]) ||
               (at > 0 && is_digit(characters_[at - 1]) &&
                (characters_[at] == U'%' || (is_one_of(characters_[at], U".,:/") &&
                                             at + 1 < count && is_digit(characters_[at + 1]))));
    };
    const auto first_letter =
        std::ranges::find_if(traits_, [](const Traits& each) { return !is_shared(each.script); });
    const bool base = first_letter != traits_.end() &&
                      facts_of(characters_[first_letter - traits_.begin()]).reads_leftward;
    const auto level_of = [base](bool leftward) -> std::uint8_t {
        return leftward ? 1 : (base ? 2 : 0);
    };

    bool previous = base;
    std::size_t undecided = 0;
    for (std::size_t at = 0; at < count; ++at) {
        if (at > 0 && undecided == at && attaches(characters_[at])) {
            traits_[undecided++].level = traits_[at - 1].level;
            continue;
        }
        const bool number = is_number(at);
        if (!number && is_shared(traits_[at].script)) continue;
        const bool leftward = number ? previous : facts_of(characters_[at]).reads_leftward;
        for (; undecided < at; ++undecided)
            traits_[undecided].level = level_of(leftward == previous ? leftward : base);
        traits_[undecided++].level = number && leftward ? 2 : level_of(leftward);
        previous = leftward;
    }
    for (; undecided < count; ++undecided) traits_[undecided].level = level_of(base);
}

// So that a sentence is one run, and kerning reaches its punctuation.
void Paragraph::share_scripts() {
    for (std::size_t at = 1; at < traits_.size(); ++at)
        if (is_shared(traits_[at].script)) traits_[at].script = traits_[at - 1].script;
    for (std::size_t at = traits_.size(); at-- > 1;)
        if (is_shared(traits_[at - 1].script)) traits_[at - 1].script = traits_[at].script;
}

std::u32string_view Paragraph::run_from(std::size_t first) const {
    const Traits& start = traits_[first];
    std::size_t end = first + 1;
    while (end < traits_.size() && traits_[end].font == start.font &&
           traits_[end].script == start.script && traits_[end].level == start.level)
        ++end;
    return characters().substr(first, end - first);
}

bool Paragraph::is_space(std::size_t at) const {
    return is_one_of(characters_[at], U" \u3000") || characters_[at] == zero_width_space;
}

bool Paragraph::may_break_before(std::size_t at) const {
    if (at == 0 || is_space(at)) return false;
    if (is_space(at - 1)) return true;
    const char32_t before = characters_[at - 1];
    const char32_t after = characters_[at];
    if (is_one_of(before, U"-\u2010\u2013\u2014"))
        return at > 1 && !is_space(at - 2) && !is_digit(after);
    if (is_one_of(after, U".,!?:;)]、。，．！？：；）」』】〉》ー…") ||
        is_one_of(before, U"([（「『【〈《"))
        return false;
    return is_ideographic(before) || is_ideographic(after);
}

}  // namespace loam::detail
