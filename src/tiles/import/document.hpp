#pragma once

// Reading another program's document without a check after every field: a field that is wrong
// gives its fallback, and the first such fault is kept for the end.

#include <loam/core/color.hpp>
#include <loam/core/json.hpp>
#include <loam/core/math.hpp>

#include <optional>

namespace loam::maps {

/// Lengths and coordinates stay below this, so that sums of a few cannot overflow.
inline constexpr int farthest = 1 << 27;

[[nodiscard]] inline bool is_absolute(std::string_view path) {
    return path.starts_with('/') || path.find(":/") == 1;
}

struct Document {
    std::string path;    ///< Relative to the root.
    std::string source;  ///< As messages name it.
    Json json;
    std::optional<Error>* fault;
};

/// A value in a document, or the place where one is missing. Null counts as missing. Numbers and
/// booleans may be strings, as all of XML's are.
class MapNode {
public:
    MapNode() = default;
    explicit MapNode(const Document& document) : MapNode(&document, &document.json, "", 1) {}

    explicit operator bool() const { return json_ != nullptr; }
    [[nodiscard]] bool is(Json::Kind kind) const { return json_ && json_->kind == kind; }
    [[nodiscard]] std::string_view key() const { return key_; }
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] const Document& document() const { return *document_; }

    /// `name` must outlive the result.
    [[nodiscard]] MapNode operator[](std::string_view name) const;
    /// The same, and a fault if it is missing.
    [[nodiscard]] MapNode need(std::string_view name) const;
    [[nodiscard]] MapNode or_else(const MapNode& other) const { return json_ ? *this : other; }
    /// Of an array or an object.
    [[nodiscard]] std::size_t size() const { return json_ ? json_->items.size() : 0; }
    [[nodiscard]] MapNode at(std::size_t index) const;
    /// Of an array. It is a fault if there is something else.
    [[nodiscard]] std::vector<MapNode> items() const;

    [[nodiscard]] std::string_view text(std::string_view fallback = "") const;
    [[nodiscard]] bool flag(bool fallback) const;
    [[nodiscard]] std::int64_t whole(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] int integer(int fallback, int least = -farthest, int most = farthest) const;
    [[nodiscard]] double real() const;
    /// Within `farthest` of zero.
    [[nodiscard]] float number(float fallback = 0) const;
    /// From an array of two numbers.
    [[nodiscard]] Vec2 pair() const { return {at(0).number(), at(1).number()}; }
    /// From "#rrggbb" or "#aarrggbb", with or without the "#". An empty text is none.
    [[nodiscard]] std::optional<Color> color() const;
    /// The index of its text among the words. A missing one is the first.
    [[nodiscard]] int choice(std::initializer_list<std::string_view> words) const;
    /// Its text as a path from a document's folder, made relative to the root.
    [[nodiscard]] std::string path(const Document& base) const;
    [[nodiscard]] std::string path() const { return path(*document_); }

    void warn(std::string_view message) const;
    void fault(std::string_view message) const;
    /// The fault "'key' is <value>; expected <what>".
    void expected(std::string_view what) const;
    [[nodiscard]] bool faulted() const { return document_->fault->has_value(); }

private:
    MapNode(const Document* document, const Json* json, std::string_view key, int line);

    const Document* document_ = nullptr;
    const Json* json_ = nullptr;
    std::string_view key_;
    int line_ = 0;
};

}  // namespace loam::maps
