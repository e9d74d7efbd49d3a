#pragma once

// Reflected values as JSON that people can edit. Comments are allowed, a missing field keeps its
// default, and an unknown one is an error with its line and a suggestion.

#include <loam/core/any.hpp>
#include <loam/core/result.hpp>

#include <functional>

namespace loam {

/// A parsed document that remembers its lines.
struct Json {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    std::string text{};  ///< A string's contents; a number or a boolean as it was written.
    std::vector<Json> items{};
    std::string key{};  ///< If it is one of an object's items.
    int line = 0;

    /// An object's item, or null.
    [[nodiscard]] const Json* find(std::string_view name) const;
};

/// `text` is UTF-8, as read_text gives it. `source` names it in messages.
[[nodiscard]] Result<Json> parse_json(std::string_view text, std::string_view source);
/// Indented, with short lists on one line.
[[nodiscard]] std::string print_json(const Json& json);

/// Takes over one type, for values that only mean something in context, such as entities.
struct JsonOverride {
    const TypeInfo* type = nullptr;
    std::function<Json(const void* value)> write{};
    std::function<Result<>(const Json& json, void* value)> read{};
};

[[nodiscard]] Json write_json(AnyRef any, const JsonOverride& special = {});
/// Reads into an existing value, which may be partly changed if that fails.
[[nodiscard]] Result<> read_json(const Json& json, std::string_view source, const TypeInfo& type,
                                 void* value, const JsonOverride& special = {});

template <class T>
[[nodiscard]] std::string to_json(const T& value) {
    return print_json(write_json({&detail::type_slot<T>.get(), &value}));
}

template <class T>
[[nodiscard]] Result<T> from_json(std::string_view text, std::string_view source) {
    const Result<Json> json = parse_json(text, source);
    if (!json) return fail(json.error());
    T value{};
    const Result<> read = read_json(*json, source, detail::type_slot<T>.get(), &value);
    if (!read) return fail(read.error());
    return value;
}

}  // namespace loam
