// nlohmann's parser, driven through its SAX interface because its own documents forget their lines.

#include <loam/core/json.hpp>
#include <loam/core/limits.hpp>
#include <loam/core/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <set>

namespace loam {
namespace {

/// Lets the builder see how far the parser has read.
struct WatchedIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* position;
    const char** furthest;

    reference operator*() const { return *position; }
    WatchedIterator& operator++() {
        *furthest = position++;
        return *this;
    }
    bool operator==(const WatchedIterator& other) const { return position == other.position; }
};

class DocumentBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    DocumentBuilder(std::string_view text, std::string_view source)
        : text_(text), source_(source) {}

    Result<Json> build() {
        const WatchedIterator first{std::to_address(text_.begin()), &furthest_};
        const WatchedIterator last{std::to_address(text_.end()), &furthest_};
        if (nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json,
                                      /*strict=*/true, /*ignore_comments=*/true))
            return std::move(root_);
        return fail("{}:{}: {}", source_, line(), fault_);
    }

    bool null() override { return add(Json::Kind::null, "null"); }
    bool boolean(bool value) override { return add(Json::Kind::boolean, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add_number(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add_number(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override {
        std::string spelling = text;
        std::ranges::replace(spelling, ',', '.');  // The parser puts in the locale's decimal mark.
        return add_number(std::move(spelling));
    }
    bool string(std::string& value) override { return add(Json::Kind::string, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        if (!open_.back().keys.insert(name).second)
            return refuse(format_text("the key '{}' appears twice", name));
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        if (trim(text_).empty()) return refuse("not valid JSON: the file is empty");
        const std::string_view before =
            trim(text_.substr(0, static_cast<std::size_t>(furthest_ - text_.data())));
        if (before.ends_with(',') && (*furthest_ == '}' || *furthest_ == ']'))
            return refuse(format_text("not valid JSON: remove the comma before '{}'", *furthest_));
        // Its messages begin with an error code and a place of their own.
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::size_t start =
            dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2;
        return refuse(format_text("not valid JSON: {:.200}", message.substr(start)));
    }

private:
    struct OpenValue {
        Json* value;
        std::set<std::string> keys{};
    };

    int line() {
        line_ += static_cast<int>(std::count(counted_, furthest_, '\n'));
        counted_ = furthest_;
        return line_;
    }

    Json& place(Json::Kind kind) {
        Json& value = open_.empty() ? root_ : open_.back().value->items.emplace_back();
        value = {.kind = kind, .key = std::exchange(key_, {}), .line = line()};
        return value;
    }

    /// Whether there is memory for another value. Small needs are asked for many at a time.
    bool has_room() {
        constexpr std::size_t many = 4096;
        std::uint64_t bytes = ++values_ % many == 0 ? 8 * many * sizeof(Json) : 0;
        if (!open_.empty()) {
            const std::vector<Json>& list = open_.back().value->items;
            if (list.size() >= many && list.size() == list.capacity())
                bytes += std::uint64_t{2} * list.size() * sizeof(Json);
        }
        const Result<> room = check_memory("the next values", bytes);
        return room || refuse(room.error().message);
    }

    bool add(Json::Kind kind, std::string text) {
        if (!has_room()) return false;
        place(kind).text = std::move(text);
        return true;
    }
    bool add_number(std::string text) { return add(Json::Kind::number, std::move(text)); }

    bool open(Json::Kind kind) {
        if (open_.size() == limits::nesting)
            return refuse(format_text("values are nested more than {} deep", limits::nesting));
        if (!has_room()) return false;
        open_.push_back({&place(kind)});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool refuse(std::string reason) {
        fault_ = std::move(reason);
        return false;
    }

    std::string_view text_;
    std::string_view source_;
    const char* furthest_ = text_.data();
    const char* counted_ = text_.data();
    int line_ = 1;
    std::size_t values_ = 0;
    Json root_;
    std::vector<OpenValue> open_;
    std::string key_;
    std::string fault_;
};

}  // namespace

Result<Json> parse_json(std::string_view text, std::string_view source) {
    // A number takes fifty times the memory of its text.
    const auto values = static_cast<std::uint64_t>(std::ranges::count_if(
        text, [](char letter) { return letter == ',' || letter == '[' || letter == '{'; }));
    return check_memory(source, values * sizeof(Json)).and_then([&] {
        return DocumentBuilder(text, source).build();
    });
}

const Json* Json::find(std::string_view name) const {
    const auto item = std::ranges::find(items, name, &Json::key);
    return kind != Kind::object || item == items.end() ? nullptr : &*item;
}

}  // namespace loam
