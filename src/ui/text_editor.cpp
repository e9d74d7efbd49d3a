#include "text_editor.hpp"

#include <loam/core/text.hpp>
#include <loam/media/detail/unicode.hpp>

#include <algorithm>
#include <utility>

namespace loam::detail {
namespace {

constexpr std::size_t most_undos = 100;
constexpr std::string_view joiner = "\u200d";

bool is_in_word(char byte) {
    const char lower = static_cast<char>(byte | 0x20);
    return (byte & 0x80) != 0 || (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') ||
           byte == '_';
}

std::string one_line(std::string_view text, std::size_t most_characters) {
    std::string line;
    for (std::size_t count = 0; !text.empty() && count < most_characters;) {
        char32_t character = pop_code_point(text);
        if (character == '\t' || (character == '\n' && !text.empty())) character = ' ';
        if (character < ' ' || character == 0x7f) continue;
        append_code_point(line, character);
        ++count;
    }
    return line;
}

}  // namespace

std::string_view TextEditor::selection() const {
    const std::size_t end = std::max(now_.caret, now_.anchor);
    return std::string_view(now_.text).substr(selection_start(), end - selection_start());
}

void TextEditor::reset(std::string_view text) {
    now_.text = one_line(text, most_characters);
    move_to(now_.text.size(), false);
    past_.clear();
    future_.clear();
}

void TextEditor::insert(std::string_view text) {
    const std::size_t kept = count_code_points(now_.text) - count_code_points(selection());
    const std::string line = one_line(text, most_characters - std::min(kept, most_characters));
    if (line.empty() && selection().empty()) return;

    const bool letter = count_code_points(line) == 1 && is_in_word(line.front());
    if (!letter || !typing_a_word_) past_.push_back(now_);
    if (past_.size() > most_undos) past_.erase(past_.begin());
    future_.clear();

    const std::size_t start = selection_start();
    now_.text.replace(start, selection().size(), line);
    move_to(start + line.size(), false);
    typing_a_word_ = letter;
}

void TextEditor::erase(Unit unit, bool forward) {
    if (selection().empty()) move(unit, forward, true);
    insert({});
}

void TextEditor::travel(std::vector<Version>& from, std::vector<Version>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    typing_a_word_ = false;
}

void TextEditor::move(Unit unit, bool forward, bool selects) {
    if (unit == Unit::character && !selects && !selection().empty())
        move_to(selection_start() + (forward ? selection().size() : 0), false);
    else
        move_to(next(now_.caret, unit, forward), selects);
}

void TextEditor::move_to(std::size_t place, bool selects) {
    now_.caret = place;
    if (!selects) now_.anchor = place;
    typing_a_word_ = false;
}

void TextEditor::select_word() {
    std::size_t start = now_.caret;
    std::size_t end = now_.caret;
    while (start > 0 && is_in_word(now_.text[start - 1])) --start;
    while (end < now_.text.size() && is_in_word(now_.text[end])) ++end;
    move_to(start, false);
    move_to(end, true);
}

void TextEditor::select_all() {
    move_to(0, false);
    move_to(now_.text.size(), true);
}

bool TextEditor::is_boundary(std::size_t place) const {
    const std::string_view text = now_.text;
    if (place == 0 || place == text.size()) return true;
    std::string_view rest = text.substr(place);
    return !continues_code_point(rest.front()) && !text.substr(0, place).ends_with(joiner) &&
           !facts_of(pop_code_point(rest)).attaches;
}

std::size_t TextEditor::next(std::size_t place, Unit unit, bool forward) const {
    const std::size_t end = forward ? now_.text.size() : 0;
    const auto step = [&] { place = forward ? place + 1 : place - 1; };
    const auto word_ahead = [&] { return is_in_word(now_.text[forward ? place : place - 1]); };

    if (unit == Unit::line || place == end) return end;
    if (unit == Unit::word) {
        while (place != end && !word_ahead()) step();
        while (place != end && word_ahead()) step();
    } else {
        step();
    }
    while (!is_boundary(place)) step();
    return place;
}

}  // namespace loam::detail
