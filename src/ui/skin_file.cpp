#include "built_in_styles.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/core/versioned_json.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr int format_version = 1;
constexpr int longest_length = 4096;

/// Every number in a skin is a length, except within a colour.
Result<> check_lengths(const Json& json, std::string_view source) {
    for (const Json& item : json.items)
        if (Result<> checked = check_lengths(item, source); !checked) return checked;
    float length = 0;
    if (json.kind != Json::Kind::number || !read_json(json, source, type_of<float>(), &length))
        return {};
    const bool positive = json.key == "size" || json.key == "image_scale";
    if (length >= 0 && length <= longest_length && (length > 0 || !positive)) return {};
    return fail("{}:{}: found {}; expected a length {} 0, up to {}", source, json.line, json.text,
                positive ? "above" : "from", longest_length);
}

Result<> check_styles(const Skin& skin, const Json& styles, std::string_view source) {
    const auto built_in = detail::built_in_styles(skin);
    std::vector<std::string_view> usual;
    usual.reserve(built_in.size());
    for (const auto& [name, style] : built_in) usual.push_back(name);
    std::vector<std::string_view> all = usual;
    for (const auto& [name, style] : skin.styles) all.push_back(name);

    for (const auto& [name, style] : skin.styles) {
        const Json* const written = styles.find(name);
        const int line = written != nullptr ? written->line : styles.line;
        if (style.like.empty() && std::ranges::count(usual, name) == 0)
            return fail(R"({}:{}: '{}' is no built-in style, and a new one needs "like"{})", source,
                        line, name, suggest(name, usual));
        if (!style.like.empty() && std::ranges::count(all, style.like) == 0)
            return fail("{}:{}: there is no style '{}'{}", source, line, style.like,
                        suggest(style.like, all));

        auto base = skin.styles.find(style.like);
        for (std::size_t steps = 0; base != skin.styles.end(); ++steps) {
            if (steps == limits::nesting)
                return fail(R"({}:{}: the styles that '{}' is "like" never end)", source, line,
                            name);
            base = skin.styles.find(base->second.like);
        }
    }
    return {};
}

}  // namespace

Result<Skin> decode_skin(std::span<const std::byte> bytes, std::string_view source) {
    Result<Json> json = decode_text(bytes, source).and_then([&](const std::string& text) {
        return parse_json(text, source);
    });
    if (!json) return fail(json.error());

    Skin skin;
    return take_version(*json, source, format_version)
        .and_then([&](int /*version*/) { return read_json(*json, source, type_of<Skin>(), &skin); })
        .and_then([&] { return check_lengths(*json, source); })
        .and_then([&] {
            const Json* styles = json->find("styles");
            return styles != nullptr ? check_styles(skin, *styles, source) : Result<>{};
        })
        .map([&] { return std::move(skin); });
}

}  // namespace loam
