#include "text_file.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace loam::editor {
namespace {

constexpr std::array<std::string_view, 3> line_ends{"\r\n", "\n", "\r"};

Result<std::string> decoded(std::string_view bytes, std::string_view source = {}) {
    return decode_text(std::as_bytes(std::span(bytes)), source);
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        if (pop_code_point(bytes) == replacement_character && before - bytes.size() == 1)
            return false;
    }
    return true;
}

/// A character that it lacks becomes a question mark.
std::string to_windows_1252(std::string_view text) {
    static const std::map<char32_t, char> byte_of = [] {
        std::map<char32_t, char> bytes;
        for (int value = 0x80; value <= 0xff; ++value) {
            const auto byte = static_cast<char>(value);
            const std::string letter = *decoded({&byte, 1});
            std::string_view rest = letter;
            bytes[pop_code_point(rest)] = byte;
        }
        return bytes;
    }();
    std::string bytes;
    while (!text.empty()) {
        const char32_t letter = pop_code_point(text);
        const auto found = byte_of.find(letter);
        const char fallback = letter < 0x80 ? static_cast<char>(letter) : '?';
        bytes += found != byte_of.end() ? found->second : fallback;
    }
    return bytes;
}

std::string to_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    const auto put = [&](char32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    };
    while (!text.empty()) {
        const char32_t letter = pop_code_point(text);
        if (letter >= 0x10000) put(0xd800 + ((letter - 0x10000) >> 10));
        put(letter >= 0x10000 ? 0xdc00 + (letter & 0x3ff) : letter);
    }
    return bytes;
}

}  // namespace

int count_letters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); ++count) pop_code_point(text);
    return count;
}

TextFile::Encoding TextFile::encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return Encoding::utf16_little;
    if (bytes.starts_with("\xfe\xff")) return Encoding::utf16_big;
    // Of all that can be decoded, only UTF-16 has zero bytes.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < bytes.size(); ++index)
        zeros.at(index % 2) += bytes[index] == 0 ? 1 : 0;
    if (zeros[0] + zeros[1] > 0)
        return zeros[0] > zeros[1] ? Encoding::utf16_big : Encoding::utf16_little;
    return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
}

Result<TextFile> TextFile::from_bytes(std::string_view bytes, std::string_view source) {
    const Result<std::string> text = decoded(bytes, source);
    if (!text) return fail(text.error());

    TextFile file;
    file.encoding_ = encoding_of(bytes);
    const std::size_t unit = file.encode("\n").size();
    if (const std::string mark = unit == 1 ? "\ufeff" : file.encode("\ufeff");
        bytes.starts_with(mark)) {
        file.byte_order_mark_ = mark;
        bytes.remove_prefix(mark.size());
    }
    if (const std::string mark = file.encode("\x1a");
        bytes.size() % unit == 0 && bytes.ends_with(mark)) {
        file.end_of_file_mark_ = mark;
        bytes.remove_suffix(mark.size());
    }

    std::array<std::string, line_ends.size()> stored_ends;
    std::ranges::transform(line_ends, stored_ends.begin(),
                           [&](std::string_view end) { return file.encode(end); });
    for (const std::string_view each : split_lines(*text)) {
        const std::string_view usual = file.lines_.empty() ? "\n" : file.lines_.back().end;
        Line& line = file.lines_.emplace_back(Line{.text = std::string(each), .end = usual});
        file.last_line_ends_ = false;
        while (!bytes.empty() && !file.last_line_ends_) {
            const auto* const end = std::ranges::find_if(
                stored_ends, [&](const std::string& stored) { return bytes.starts_with(stored); });
            file.last_line_ends_ = end != stored_ends.end();
            if (file.last_line_ends_)
                line.end = line_ends.at(end - stored_ends.begin());
            else
                line.stored += bytes.substr(0, unit);
            bytes.remove_prefix(file.last_line_ends_ ? end->size() : std::min(unit, bytes.size()));
        }
    }
    return file;
}

std::string TextFile::encode(std::string_view text) const {
    switch (encoding_) {
    case Encoding::windows_1252: return to_windows_1252(text);
    case Encoding::utf16_little: return to_utf16(text, false);
    case Encoding::utf16_big: return to_utf16(text, true);
    case Encoding::utf8: break;
    }
    return std::string(text);
}

void TextFile::store(Line& line) {
    line.stored = encode(line.text);
    if (encoding_ != Encoding::windows_1252 || decoded(line.stored) == line.text) return;
    // Better another encoding than a lost character.
    encoding_ = Encoding::utf8;
    for (Line& each : lines_) each.stored = each.text;
}

std::string TextFile::bytes() const {
    std::string bytes = byte_order_mark_;
    std::string_view previous_end;
    for (const Line& line : lines_) {
        // A "\r" and a "\n" with nothing between them would read as one line end.
        const bool would_join = previous_end == "\r" && line.text.empty() && line.end == "\n";
        previous_end = would_join ? previous_end : line.end;
        bytes += line.stored;
        if (last_line_ends_ || &line != &lines_.back() || line.text.empty())
            bytes += encode(previous_end);
    }
    return bytes + end_of_file_mark_;
}

std::string TextFile::text() const {
    std::string text;
    for (const Line& line : lines_) text.append(line.text).push_back('\n');
    return text;
}

void TextFile::replace(int number, std::string text) {
    Line& line = lines_.at(number - 1);
    if (line.text == text) return;
    line.text = std::move(text);
    store(line);
}

void TextFile::insert(int number, std::string text) {
    const std::string_view end = lines_.empty() ? "\n" : lines_.at(std::max(number - 2, 0)).end;
    store(*lines_.insert(lines_.begin() + (number - 1), {.text = std::move(text), .end = end}));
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
