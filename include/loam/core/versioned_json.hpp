#pragma once

// A struct as a JSON file that starts with "version", for settings, scores and the like.

#include <loam/core/json.hpp>

namespace loam {

/// Removes the object's "version" and returns it. It fails if there is none, or it is not from 1 to
/// `newest`; check this first, because a newer file may hold anything.
[[nodiscard]] Result<int> take_version(Json& document, std::string_view source, int newest);
[[nodiscard]] Json with_version(Json object, int version);

template <class T>
[[nodiscard]] std::string to_versioned_json(const T& value, int version) {
    return print_json(with_version(write_json({&type_of<T>(), &value}), version));
}

/// For a file that does not load, before it is replaced: copies it to `path.old`, or else `.old2`
/// and so on, and returns that path. A copy that already holds the same bytes serves again.
[[nodiscard]] Result<std::string> keep_old_copy(std::string_view path);

/// What the text does not mention stays as it is in `value`.
template <class T>
[[nodiscard]] Result<T> from_versioned_json(std::string_view text, std::string_view source,
                                            int newest, T value = {}) {
    Result<Json> json = parse_json(text, source);
    if (!json) return fail(json.error());
    return take_version(*json, source, newest)
        .and_then([&](int /*version*/) { return read_json(*json, source, type_of<T>(), &value); })
        .map([&] { return std::move(value); });
}

}  // namespace loam
