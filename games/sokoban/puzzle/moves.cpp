#include "puzzle/moves.hpp"

#include "puzzle/run_length.hpp"

#include <loam/core/text.hpp>

namespace sokoban {

using namespace loam;

Result<std::vector<Direction>> read_moves(std::string_view text) {
    constexpr std::size_t most_moves = 1'000'000;
    constexpr std::string_view letters = "lurd";  // in the order of Direction

    const std::size_t stray = text.find_first_not_of("lurdLURD0123456789() \t\r\n");
    if (stray != std::string_view::npos)
        return fail("found '{}' at position {}, expected l, u, r or d", character_at(text, stray),
                    stray + 1);

    // Published solutions are wrapped anywhere, even inside a number.
    std::string packed = to_lower(text);
    std::erase_if(packed, [](char letter) { return letter <= ' '; });
    const auto expanded = expand_run_lengths(packed, most_moves);
    if (!expanded) return fail(expanded.error());

    std::vector<Direction> moves;
    for (const char letter : *expanded) moves.push_back(directions.at(letters.find(letter)));
    return moves;
}

}  // namespace sokoban
