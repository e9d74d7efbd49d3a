#include "document.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam::maps {
namespace {

std::string quoted(const Json& json) {
    if (json.kind == Json::Kind::array) return "a list";
    if (json.kind == Json::Kind::object) return "an object";
    constexpr std::size_t longest = 40;
    return format_text("'{}{}'", std::string_view(json.text).substr(0, longest),
                       json.text.size() > longest ? "..." : "");
}

}  // namespace

MapNode::MapNode(const Document* document, const Json* json, std::string_view key, int line)
    : document_(document), json_(json && json->kind != Json::Kind::null ? json : nullptr),
      key_(json && !json->key.empty() ? std::string_view(json->key) : key),
      line_(json ? json->line : line) {}

MapNode MapNode::operator[](std::string_view name) const {
    return {document_, is(Json::Kind::object) ? json_->find(name) : nullptr, name, line_};
}

MapNode MapNode::need(std::string_view name) const {
    const MapNode found = (*this)[name];
    if (!found) fault(format_text("'{}' is missing", name));
    return found;
}

MapNode MapNode::at(std::size_t index) const {
    return {document_, index < size() ? &json_->items[index] : nullptr, key_, line_};
}

std::vector<MapNode> MapNode::items() const {
    std::vector<MapNode> nodes;
    if (json_ && !is(Json::Kind::array))
        expected("a list");
    else
        for (std::size_t index = 0; index < size(); ++index) nodes.push_back(at(index));
    return nodes;
}

std::string_view MapNode::text(std::string_view fallback) const {
    if (is(Json::Kind::array) || is(Json::Kind::object)) expected("a text");
    return json_ ? std::string_view(json_->text) : fallback;
}

bool MapNode::flag(bool fallback) const {
    if (!json_) return fallback;
    const std::string_view word = trim(json_->text);
    if (word == "true" || word == "1") return true;
    if (word != "false" && word != "0") expected("true or false");
    return false;
}

std::int64_t MapNode::whole(std::int64_t least, std::int64_t most) const {
    const std::int64_t fallback = std::clamp<std::int64_t>(0, least, most);
    if (!json_) return fallback;
    const std::string_view digits = trim(json_->text);
    std::optional<std::int64_t> value = parse_number<std::int64_t>(digits);
    // Scripts write whole numbers as "16.0" too.
    if (!value && digits.ends_with(".0"))
        value = parse_number<std::int64_t>(digits.substr(0, digits.size() - 2));
    if (value && *value >= least && *value <= most) return *value;
    expected(format_text("a whole number from {} to {}", least, most));
    return fallback;
}

int MapNode::integer(int fallback, int least, int most) const {
    return json_ ? static_cast<int>(whole(least, most)) : fallback;
}

double MapNode::real() const {
    if (!json_) return 0;
    const std::optional<double> value = parse_number<double>(trim(json_->text));
    if (value && std::isfinite(*value)) return *value;
    expected("a number");
    return 0;
}

float MapNode::number(float fallback) const {
    if (!json_) return fallback;
    if (const double value = real(); std::abs(value) <= farthest) return static_cast<float>(value);
    expected(format_text("a number within {} of zero", farthest));
    return fallback;
}

std::optional<Color> MapNode::color() const {
    std::string_view digits = trim(text());
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t value = 0;
    const char* const end = std::to_address(digits.end());
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(std::to_address(digits.begin()), end, value, 16).ptr != end) {
        expected("a colour such as #rrggbb or #aarrggbb");
        return std::nullopt;
    }
    Color result = rgb(value);
    if (digits.size() == 8) result.a = static_cast<std::uint8_t>(value >> 24);
    return result;
}

int MapNode::choice(std::initializer_list<std::string_view> words) const {
    if (!json_) return 0;
    const auto* const found = std::ranges::find(words, text());
    if (found != words.end()) return static_cast<int>(found - words.begin());
    std::string known;
    for (const std::string_view word : words)
        if (!word.empty()) known += format_text("{}{}", known.empty() ? "" : ", ", word);
    expected("one of: " + known);
    return 0;
}

std::string MapNode::path(const Document& base) const {
    std::string name = normalized_path(text());
    if (name.empty() || is_absolute(name)) return name;
    return normalized_path(base.path.substr(0, base.path.find_last_of('/') + 1) + name);
}

void MapNode::warn(std::string_view message) const {
    log_warning("{}:{}: {}", document_->source, line_, message);
}

void MapNode::fault(std::string_view message) const {
    if (!faulted())
        *document_->fault = Error{format_text("{}:{}: {}", document_->source, line_, message)};
}

void MapNode::expected(std::string_view what) const {
    if (!faulted())
        fault(
            format_text("'{}' is {}; expected {}", key_, json_ ? quoted(*json_) : "missing", what));
}

}  // namespace loam::maps
