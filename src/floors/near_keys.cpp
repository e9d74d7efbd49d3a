#include "near_keys.hpp"

#include <loam/core/format.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace loam::detail {
namespace {

constexpr std::array<std::string_view, 10> catalog_keys{
    "id", "kind", "danger", "tier", "depths", "weight", "group", "solid", "sprite", "frames"};

/// An edit adds, drops or changes a letter, or swaps two neighbours.
bool within_one_edit(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return std::max(a.size(), b.size()) <= 1 ||
           (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

/// Empty if there is none.
std::string_view key_near(std::string_view word) {
    for (const std::string_view key : catalog_keys)
        if (within_one_edit(word, key)) return key;
    return {};
}

}  // namespace

std::vector<NearKey> near_keys(const Catalog& catalog) {
    std::set<std::string_view> on_purpose;
    for (const CatalogEntry& entry : catalog.entries)
        for (const KeyLine& line : entry.game_lines)
            if (find_key(entry.lines, key_near(line.key)) != nullptr) on_purpose.insert(line.key);

    std::vector<NearKey> found;
    std::set<std::string_view> noted;
    for (const CatalogEntry& entry : catalog.entries)
        for (const KeyLine& line : entry.game_lines) {
            const std::string_view near = key_near(line.key);
            const bool meant = on_purpose.contains(line.key);
            if (near.empty() || (meant && !noted.insert(line.key).second)) continue;
            const std::string message =
                meant ? format_text("'{}' is taken for a key of the game's, and not for '{}'",
                                    line.key, near)
                      : format_text("'{0}' has the key '{1}'; did you mean '{2}'? If '{1}' is the "
                                    "game's, give one entity both keys",
                                    entry.id, line.key, near);
            found.push_back({{catalog.file, line.line, message}, meant});
        }
    return found;
}

}  // namespace loam::detail
