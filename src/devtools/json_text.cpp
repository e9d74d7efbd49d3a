#include "json_text.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

std::string escaped_to_ascii(std::string_view text) {
    std::string out;
    const auto escape = [&](std::uint32_t unit) { out += format_text("\\u{:04x}", unit); };
    while (!text.empty()) {
        const std::uint32_t letter = pop_code_point(text);
        if (letter < 0x80) {
            out += static_cast<char>(letter);
        } else if (letter < 0x10000) {
            escape(letter);
        } else {
            escape(0xd800 + ((letter - 0x10000) >> 10));
            escape(0xdc00 + (letter & 0x3ff));
        }
    }
    return out;
}

}  // namespace

std::string json_line(const Json& json, bool ascii) {
    if (ascii) return escaped_to_ascii(json_line(json));
    const bool is_object = json.kind == Json::Kind::object;
    if (!is_object && json.kind != Json::Kind::array) return std::string(trim(print_json(json)));
    std::string line = is_object ? "{" : "[";
    for (const Json& item : json.items) {
        if (&item != json.items.data()) line += ", ";
        if (is_object) line += json_line({Json::Kind::string, item.key}) + ": ";
        line += json_line(item);
    }
    return line + (is_object ? '}' : ']');
}

bool same_json(const Json& one, const Json& other) {
    return one.kind == other.kind && (one.kind == Json::Kind::null || one.text == other.text) &&
           std::ranges::equal(one.items, other.items, [](const Json& a, const Json& b) {
               return a.key == b.key && same_json(a, b);
           });
}

const Json* json_item(const Json& whole, std::string_view step) {
    if (whole.kind != Json::Kind::array) return whole.find(step);
    const std::size_t index = parse_number<std::size_t>(step).value_or(SIZE_MAX);
    return index < whole.items.size() ? &whole.items[index] : nullptr;
}

Json& add_json_item(Json& object, std::string_view key, Json value) {
    value.key = key;
    return object.items.emplace_back(std::move(value));
}

}  // namespace loam::detail
