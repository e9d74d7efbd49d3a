#pragma once

// What a project can put on a floor. The engine gives no meaning to an id.

#include <loam/floors/finding.hpp>
#include <loam/floors/key_lines.hpp>

#include <cstdint>

namespace loam {

enum class EntryKind : std::uint8_t {
    monster,  ///< Bought from the danger budget.
    item,     ///< Dealt as loot.
    prop,     ///< Placed only by a room's own mark.
    other,    ///< Data for the game, such as a hero.
};

/// The lines from one `id` to the next.
struct CatalogEntry {
    std::string id;
    EntryKind kind = EntryKind::other;
    double danger = 0;
    int tier = 0;  ///< It appears on floors of this tier or a higher one.
    Depths depths;
    double weight = 1;   ///< How often it is chosen, beside the others of its kind.
    int group = 1;       ///< How many of a monster are bought together, if the budget allows.
    bool solid = false;  ///< Whether a prop blocks its cell.
    std::string sprite;  ///< A picture in the sprites folder, without its extension.
    IVec2 frames{1, 1};  ///< How many that picture has, across and down.

    std::vector<KeyLine> lines;       ///< Those of the fields above. The first is `id`.
    std::vector<KeyLine> game_lines;  ///< All others, which only the game reads.

    [[nodiscard]] bool suits(int depth, int floor_tier) const {
        return depths.contains(depth) && tier <= floor_tier;
    }
};

struct Catalog {
    std::string file;
    std::vector<CatalogEntry> entries;

    /// Null if there is none.
    [[nodiscard]] const CatalogEntry* find(std::string_view id) const;
};

/// A line with a mistake is reported, and its key keeps the default.
[[nodiscard]] Catalog parse_catalog(std::string_view text, std::string_view file,
                                    Findings& findings);

}  // namespace loam
