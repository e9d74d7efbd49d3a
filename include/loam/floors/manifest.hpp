#pragma once

// A project's `project.txt`. docs/projects.md has each key and its range.

#include <loam/core/projection.hpp>
#include <loam/floors/finding.hpp>
#include <loam/floors/key_lines.hpp>

namespace loam {

/// What the curves give for one floor.
struct Difficulty {
    double danger = 0;   ///< What its monsters may cost together.
    double density = 1;  ///< How much of the map its rooms cover, beside the first floor's.
    int items = 0;
    int tier = 0;
    double sight = 1;       ///< A factor, for the game to use.
    double experience = 1;  ///< Likewise.
    int theme = 1;          ///< From 1.
};

struct Manifest {
    struct Danger {
        double base = 3;
        double linear = 2.2;
        double quadratic = 0.1;
    };
    struct Density {
        double growth = 0.05;
        double cap = 1.5;
    };
    struct Loot {
        int base = 2;
        int floors_an_item = 4;
        int floors_a_tier = 3;
    };
    struct Sight {
        double shrink = 0.035;
        double minimum = 0.6;
    };

    std::string name;
    Projection projection = Projection::isometric(32);  ///< From `view` and `tile`.
    IVec2 map{48, 48};                                  ///< In cells.
    IVec2 frame{480, 270};                              ///< What a camera shows, in pixels.
    std::string game;  ///< The program that the editor starts, if one is named.

    // From the project's folder

    std::string rooms = "rooms";
    std::string catalog = "catalog/entities.txt";
    std::string sprites = "sprites";
    std::string tiles = "tiles";

    int start_depth = 1;
    std::optional<int> last_depth;  ///< Without one, the floors go on.
    Danger danger;
    Density density;
    Loot loot;
    Sight sight;
    double experience = 0.15;
    std::vector<int> themes{1};  ///< The first floor of each.

    std::string file;
    std::vector<KeyLine> lines;

    [[nodiscard]] Difficulty at(int depth) const;
};

/// A line with a mistake is reported, and its key keeps the default.
[[nodiscard]] Manifest parse_manifest(std::string_view text, std::string_view file,
                                      Findings& findings);

}  // namespace loam
