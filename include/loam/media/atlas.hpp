#pragma once

// The file NAME.atlas, which says where each picture lies on the pages beside it. docs/formats.md
// describes it, and <loam/atlas/build.hpp> writes it.

#include <loam/core/math.hpp>
#include <loam/core/result.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

struct AtlasPage {
    std::string image;  ///< The name of a file in the atlas's own folder.
    IVec2 size{};
    std::string hash{};  ///< Of the file as the packer wrote it; empty if something else did.

    friend bool operator==(const AtlasPage&, const AtlasPage&) = default;
};

struct AtlasRegion {
    int page = 0;
    IRect area{};  ///< Without the padding.

    friend bool operator==(const AtlasRegion&, const AtlasRegion&) = default;
};

struct Atlas {
    std::vector<AtlasPage> pages;
    std::map<std::string, AtlasRegion, std::less<>> regions;
    std::string fingerprint{};  ///< Tells the packer whether the atlas is up to date.

    /// Null if there is none. A key is a picture's path without its extension.
    [[nodiscard]] const AtlasRegion* region(std::string_view key) const;

    friend bool operator==(const Atlas&, const Atlas&) = default;
};

/// Every region of the result lies on one of its pages. `text` is UTF-8, as read_text gives it, and
/// errors name `source`.
[[nodiscard]] Result<Atlas> parse_atlas(std::string_view text, std::string_view source);
[[nodiscard]] std::string print_atlas(const Atlas& atlas);

[[nodiscard]] Result<Atlas> read_atlas(std::string_view path);

}  // namespace loam
