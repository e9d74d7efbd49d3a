#pragma once

// Other programs' XML as a tree of elements, on the desktop and in the browser alike.

#include <loam/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace loam {

struct Xml {
    struct Attribute {
        std::string name;
        std::string value;
    };

    std::string name{};
    std::string text{};  ///< All that stands directly inside it, with its spaces.
    std::vector<Attribute> attributes{};
    std::vector<Xml> children{};
    int line = 0;

    /// The first of that name, or null.
    [[nodiscard]] const Xml* child(std::string_view wanted) const;
    /// Empty if there is none.
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
};

/// Returns the root element. `text` is UTF-8, as read_text gives it, whatever its declaration says.
[[nodiscard]] Result<Xml> parse_xml(std::string_view text, std::string_view source);

}  // namespace loam
