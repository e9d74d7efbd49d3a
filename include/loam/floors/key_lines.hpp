#pragma once

// The line style that all of a project's files share: `key value  # comment`.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

struct KeyLine {
    int line = 0;       ///< From 1.
    std::string key;    ///< In lower case.
    std::string value;  ///< The rest, without its comment and the white space around it.

    [[nodiscard]] std::vector<std::string_view> words() const;

    friend bool operator==(const KeyLine&, const KeyLine&) = default;
};

/// Every line that is more than a comment, up to and with the first whose key is `last_key`.
[[nodiscard]] std::vector<KeyLine> parse_key_lines(std::string_view text,
                                                   std::string_view last_key = {});

/// The first with that key, or null.
[[nodiscard]] const KeyLine* find_key(std::span<const KeyLine> lines, std::string_view key);

/// The floors on which a room or an entity may appear, both ends included.
struct Depths {
    static constexpr int deepest = 10'000;

    int first = 1;
    int last = deepest;

    [[nodiscard]] bool contains(int depth) const { return first <= depth && depth <= last; }

    friend bool operator==(Depths, Depths) = default;
};

}  // namespace loam
