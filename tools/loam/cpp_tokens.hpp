#pragma once

// C++ source as tokens, as far as is needed to find the names in it.

#include <string_view>
#include <vector>

namespace loam::tool {

struct Token {
    /// A name, a number, a literal with its quotes, a comment, "::", "->" or one other character.
    std::string_view text;
    int line = 0;  ///< Where it starts, from 1.

    [[nodiscard]] bool is_comment() const {
        return text.starts_with("//") || text.starts_with("/*");
    }
};

/// The tokens point into `source`. A comment or a literal that is left open ends with it.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view source);

}  // namespace loam::tool
