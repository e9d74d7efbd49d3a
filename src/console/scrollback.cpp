#include <loam/console/detail/scrollback.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam {
namespace {

/// Removes the first line from `text`, or as many whole characters of it as a line holds.
std::string_view pop_line(std::string_view& text) {
    constexpr std::size_t longest_character = 4;
    constexpr std::size_t longest = Scrollback::longest_line;
    std::size_t size = std::min({text.substr(0, longest).find('\n'), text.size(), longest});
    while (size < text.size() && size + longest_character > longest &&
           continues_code_point(text[size]))
        --size;
    const std::string_view line = text.substr(0, size);
    text.remove_prefix(size);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

}  // namespace

void Scrollback::add(std::string_view text, LogLevel level, bool typed) {
    const std::scoped_lock lock(mutex_);
    do {
        // A line keeps its memory, so that a ring which has gone round seldom allocates.
        ConsoleLine& line = ring_[numbers_.end++ % capacity];
        line.text = pop_line(text);
        line.level = level;
        line.typed = typed;
        std::ranges::replace_if(line.text, [](unsigned char byte) { return byte < ' '; }, ' ');
    } while (!text.empty());
    if (numbers_.end - numbers_.first > capacity) numbers_.first = numbers_.end - capacity;
}

void Scrollback::clear() {
    const std::scoped_lock lock(mutex_);
    numbers_.first = numbers_.end;
}

Scrollback::Numbers Scrollback::numbers() const {
    const std::scoped_lock lock(mutex_);
    return numbers_;
}

ConsoleLine Scrollback::line(std::uint64_t number) const {
    const std::scoped_lock lock(mutex_);
    const bool kept = number >= numbers_.first && number < numbers_.end;
    return kept ? ring_[number % capacity] : ConsoleLine{};
}

}  // namespace loam
