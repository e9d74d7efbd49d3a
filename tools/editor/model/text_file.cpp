#include "text_file.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

}  // namespace

Result<TextFile> TextFile::from_bytes(std::string_view bytes, std::string_view source) {
    const Result<std::string> text =
        decode_text(std::as_bytes(std::span(bytes)), source, LineEnds::keep);
    if (!text) return fail(text.error());

    TextFile file;
    file.has_byte_order_mark_ = bytes.starts_with(byte_order_mark);
    // A last line without an end gets that of the line before, once another follows it.
    std::string_view end = "\n";
    for (std::string_view rest = *text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(line.size());
        file.last_line_ends_ = !rest.empty();
        if (file.last_line_ends_) {
            end = rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
            rest.remove_prefix(end.size());
        }
        file.lines_.push_back({std::string(line), end});
    }
    return file;
}

std::string TextFile::bytes() const {
    std::string bytes(has_byte_order_mark_ ? byte_order_mark : "");
    std::string_view previous_end;
    for (const Line& line : lines_) {
        // A "\r" and a "\n" with nothing between them would read as one line end.
        const bool would_join = previous_end == "\r" && line.text.empty() && line.end == "\n";
        previous_end = would_join ? previous_end : line.end;
        bytes += line.text;
        if (last_line_ends_ || &line != &lines_.back() || line.text.empty()) bytes += previous_end;
    }
    return bytes;
}

std::string TextFile::text() const {
    std::string text;
    for (const Line& line : lines_) text.append(line.text).push_back('\n');
    return text;
}

void TextFile::replace(int number, std::string text) {
    lines_.at(number - 1).text = std::move(text);
}

void TextFile::insert(int number, std::string text) {
    const std::string_view end = lines_.empty() ? "\n" : lines_.at(std::max(number - 2, 0)).end;
    lines_.insert(lines_.begin() + (number - 1), {std::move(text), end});
}

void TextFile::erase(int first, int count) {
    const auto from = lines_.begin() + (first - 1);
    lines_.erase(from, from + count);
}

void TextFile::assign(std::string_view text) {
    const std::vector<std::string_view> wanted = split_lines(text);
    const int count = static_cast<int>(wanted.size());
    const int shared = std::min(count, line_count());
    int tail = 0;
    int head = 0;
    while (head < shared && line(head + 1) == wanted[head]) ++head;
    while (head + tail < shared && line(line_count() - tail) == wanted[count - 1 - tail]) ++tail;

    erase(shared - tail + 1, line_count() - shared);
    for (int index = head; index < count - tail; ++index) {
        if (index < shared - tail)
            replace(index + 1, std::string(wanted[index]));
        else
            insert(index + 1, std::string(wanted[index]));
    }
}

}  // namespace loam::editor
