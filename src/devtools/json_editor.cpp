// `parse_json` has checked the text and read its keys. All that is left to find here is where each
// value stands, for which only JSON's punctuation matters, and that is ASCII in every encoding.

#include "json_text.hpp"

#include <loam/core/text.hpp>
#include <loam/devtools/json_editor.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr std::size_t nowhere = std::string::npos;
constexpr std::string_view blanks = " \t";
constexpr std::string_view line_breaks = "\r\n";

/// A value in the text, with its key if it has one.
struct JsonSpan {
    std::size_t key = 0;  ///< Without one, the same as `begin`.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t comma = nowhere;  ///< The one after it.
    std::vector<JsonSpan> items{};
};

/// A file's bytes, seen as one letter for each code unit.
class JsonLayout {
public:
    explicit JsonLayout(Bytes bytes) : bytes_(std::move(bytes)) {
        // Only UTF-16 has zero bytes, and JSON in it always has some.
        width_ = std::ranges::count(bytes_, std::byte{}) > 0 ? 2 : 1;
        low_ = width_ == 2 && (bytes_[0] == std::byte{} || bytes_[0] == std::byte{0xfe}) ? 1 : 0;
        for (std::size_t at = 0; at + width_ <= bytes_.size(); at += width_) {
            const bool narrow = width_ == 1 || bytes_[at + 1 - low_] == std::byte{};
            text_ += narrow ? static_cast<char>(bytes_[at + low_]) : '\xff';
        }
        // Whatever is not ASCII before the first value is a byte order mark.
        while (static_cast<unsigned char>(text_[at_]) >= 0x80) ++at_;
        root_ = read_value();
    }

    [[nodiscard]] const JsonSpan& root() const { return root_; }
    /// The bytes after the one change that may be made.
    [[nodiscard]] Bytes take_bytes() { return std::move(bytes_); }

    void replace(const JsonSpan& span, const Json& value) {
        splice(span.begin, span.end, print(value));
    }

    void append(const JsonSpan& whole, const std::string* key, const Json& value) {
        const std::string item =
            (key != nullptr ? print({Json::Kind::string, *key}) + ": " : "") + print(value);
        const std::size_t close = whole.end - 1;
        if (whole.items.empty()) {
            const std::optional<std::string> indent = indent_of(close);
            if (!indent) return splice(whole.begin + 1, whole.begin + 1, item);
            const std::size_t line = close - indent->size();
            return splice(line, line,
                          *indent + (indent->starts_with('\t') ? "\t" : "  ") + item +
                              line_end(whole.begin));
        }
        const JsonSpan& last = whole.items.back();
        const std::optional<std::string> indent = indent_of(last.key);
        if (!indent) return splice(last.end, last.end, ", " + item);
        // A comment at the end of the line stays with the value that it is about.
        std::size_t end = last.end;
        while (end < close && line_breaks.find(text_[end]) == nowhere)
            end = std::max(end + 1, past_comment(end));
        if (end >= close) end = last.end;
        splice(end, end, line_end(end) + *indent + item);
        splice(last.end, last.end, ",");
    }

    void remove(const JsonSpan& whole, std::size_t index) {
        const JsonSpan& item = whole.items[index];
        if (item.comma != nowhere) {
            const bool adjoins = text_.find_first_not_of(blanks, item.end) == item.comma;
            if (adjoins) return erase(item.key, item.comma + 1, true);
            splice(item.comma, item.comma + 1, "");
            return erase(item.key, item.end, false);
        }
        const std::size_t comma = index > 0 ? whole.items[index - 1].comma : nowhere;
        if (comma != nowhere && text_.find_first_not_of(blanks, comma + 1) == item.key)
            return erase(comma, item.end, false);
        erase(item.key, item.end, false);
        if (comma != nowhere) splice(comma, comma + 1, "");
    }

private:
    /// The same place, unless a comment starts there.
    [[nodiscard]] std::size_t past_comment(std::size_t at) const {
        if (text_[at] != '/') return at;
        return text_[at + 1] == '*' ? text_.find("*/", at + 2) + 2
                                    : text_.find_first_of(line_breaks, at);
    }

    /// Goes to the next letter that is neither white space nor in a comment.
    char next() {
        for (;; at_ = past_comment(at_)) {
            at_ = text_.find_first_not_of(" \t\r\n", at_);
            if (text_[at_] != '/') return text_[at_];
        }
    }

    JsonSpan read_value() {
        const char first = next();
        JsonSpan span{at_, at_};
        if (first == '"') {
            for (++at_; text_[at_] != '"'; ++at_)
                if (text_[at_] == '\\') ++at_;
            ++at_;
        } else if (first == '{' || first == '[') {
            for (++at_; next() != '}' && text_[at_] != ']';)
                span.items.push_back(read_item(first == '{'));
            ++at_;
        } else {
            at_ = std::min(text_.find_first_of(",]}/ \t\r\n\x1a", at_), text_.size());
        }
        span.end = at_;
        return span;
    }

    JsonSpan read_item(bool has_key) {
        const std::size_t key = at_;
        if (has_key) {
            read_value();
            next();
            ++at_;  // The colon.
        }
        JsonSpan item = read_value();
        item.key = key;
        if (next() == ',') item.comma = at_++;
        return item;
    }

    /// Nothing unless that place is the first on its line.
    [[nodiscard]] std::optional<std::string> indent_of(std::size_t at) const {
        const std::size_t before = text_.find_last_not_of(blanks, at - 1);
        if (line_breaks.find(text_[before]) == nowhere) return std::nullopt;
        return text_.substr(before + 1, at - before - 1);
    }

    [[nodiscard]] std::size_t length_of_break(std::size_t at) const {
        return text_.compare(at, 2, line_breaks) == 0 ? 2 : 1;
    }

    /// That of the line there, since a file may mix them. The last line has the first one's.
    [[nodiscard]] std::string line_end(std::size_t at) const {
        std::size_t first = text_.find_first_of(line_breaks, at);
        if (first == nowhere) first = text_.find_first_of(line_breaks);
        return text_.substr(first, length_of_break(first));
    }

    /// With its whole line, if nothing else stands there.
    void erase(std::size_t begin, std::size_t end, bool with_blanks) {
        const std::size_t rest = text_.find_first_not_of(blanks, end);
        const std::optional<std::string> indent = indent_of(begin);
        if (indent && line_breaks.find(text_[rest]) != nowhere)
            return splice(begin - indent->size(), rest + length_of_break(rest), "");
        splice(begin, with_blanks || indent ? rest : end, "");
    }

    /// An escape means the same in every encoding.
    [[nodiscard]] std::string print(const Json& value) const {
        return detail::json_line(value, width_ == 2 || !is_utf8(text_));
    }

    /// It leaves the spans as they are, so the later of two places must be changed first.
    void splice(std::size_t begin, std::size_t end, std::string_view text) {
        Bytes units(text.size() * width_);
        for (std::size_t index = 0; index < text.size(); ++index)
            units[index * width_ + low_] = static_cast<std::byte>(text[index]);
        const auto place = [&](std::size_t at) {
            return bytes_.begin() + static_cast<std::ptrdiff_t>(at * width_);
        };
        bytes_.insert(bytes_.erase(place(begin), place(end)), units.begin(), units.end());
    }

    Bytes bytes_;
    std::size_t width_ = 1;  ///< Of a code unit.
    std::size_t low_ = 0;    ///< Which of its bytes holds an ASCII letter.
    std::string text_;
    std::size_t at_ = 0;
    JsonSpan root_;
};

/// How far a path leads.
struct JsonReach {
    const Json* value;
    const JsonSpan* span;
    const JsonSpan* whole = nullptr;
    std::size_t steps = 0;
};

JsonReach follow_path(const Json& document, const JsonSpan& root, const JsonPath& path) {
    JsonReach reach{&document, &root};
    for (const std::string& step : path) {
        const Json* const item = detail::json_item(*reach.value, step);
        if (item == nullptr) break;
        const auto index = static_cast<std::size_t>(item - reach.value->items.data());
        reach = {item, &reach.span->items[index], reach.span, reach.steps + 1};
    }
    return reach;
}

}  // namespace

Result<JsonEditor> JsonEditor::open(Bytes bytes, std::string source) {
    JsonEditor editor;
    editor.source_ = std::move(source);
    return editor.adopt(std::move(bytes)).map([&] { return std::move(editor); });
}

Result<> JsonEditor::adopt(Bytes bytes) {
    return decode_text(bytes, source_)
        .and_then([&](const std::string& text) { return parse_json(text, source_); })
        .map([&](Json&& document) {
            document_ = std::move(document);
            bytes_ = std::move(bytes);
        });
}

const Json* JsonEditor::find(const JsonPath& path) const {
    const Json* found = &document_;
    for (const std::string& step : path)
        if (found != nullptr) found = detail::json_item(*found, step);
    return found;
}

Result<> JsonEditor::set(const JsonPath& path, const Json& value) {
    JsonLayout layout(bytes_);
    const JsonReach reach = follow_path(document_, layout.root(), path);
    if (reach.steps == path.size()) {
        layout.replace(*reach.span, value);
        return adopt(layout.take_bytes());
    }

    const Json& whole = *reach.value;
    const std::string& step = path[reach.steps];
    const bool is_object = whole.kind == Json::Kind::object;
    if (!is_object &&
        (whole.kind != Json::Kind::array || step != std::to_string(whole.items.size())))
        return fail("{}:{}: found {:.40}; expected a value that can hold '{}'", source_, whole.line,
                    detail::json_line(whole), step);
    Json added = value;
    for (std::size_t index = path.size() - 1; index > reach.steps; --index) {
        Json object{Json::Kind::object};
        detail::add_json_item(object, path[index], std::move(added));
        added = std::move(object);
    }
    layout.append(*reach.span, is_object ? &step : nullptr, added);
    return adopt(layout.take_bytes());
}

Result<> JsonEditor::remove(const JsonPath& path) {
    if (path.empty()) return fail("{}: the whole document cannot be removed", source_);
    JsonLayout layout(bytes_);
    const JsonReach reach = follow_path(document_, layout.root(), path);
    if (reach.steps < path.size()) return {};
    layout.remove(*reach.whole, static_cast<std::size_t>(reach.span - reach.whole->items.data()));
    return adopt(layout.take_bytes());
}

}  // namespace loam
