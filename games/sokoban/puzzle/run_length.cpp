#include "puzzle/run_length.hpp"

#include <loam/core/limits.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <vector>

namespace sokoban {

using namespace loam;

namespace {

bool is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

}  // namespace

Result<> check_run_lengths(std::string_view text) {
    int depth = 0;
    bool counting = false;
    for (const char symbol : text) {
        if (symbol == '0' && !counting) return fail("a count starts with 0");
        if (symbol == ')' && counting) return fail("a count has nothing to repeat");
        if (symbol == ')' && --depth < 0) return fail("a ')' has no '('");
        if (symbol == '(' && ++depth > limits::nesting)
            return fail("brackets nest more than {} deep", limits::nesting);
        counting = is_digit(symbol);
    }
    if (counting) return fail("a count has nothing to repeat");
    if (depth > 0) return fail("a '(' has no ')'");
    return {};
}

Result<std::string> expand_run_lengths(std::string_view text, std::size_t limit) {
    if (const auto checked = check_run_lengths(text); !checked) return fail(checked.error());

    struct Run {
        std::size_t start;
        std::size_t count;
    };
    std::vector<Run> open_brackets;
    std::string expanded;
    std::size_t count = 0;
    for (const char symbol : text) {
        if (is_digit(symbol)) {
            count = std::min(count * 10 + (symbol - '0'), limit + 1);
            continue;
        }
        Run run{expanded.size(), std::max<std::size_t>(count, 1)};
        count = 0;
        if (symbol == '(') {
            open_brackets.push_back(run);
            continue;
        }
        if (symbol == ')') {
            run = open_brackets.back();
            open_brackets.pop_back();
        } else {
            expanded += symbol;
        }
        const std::size_t length = expanded.size() - run.start;
        if (length == 0) continue;
        if (run.count > (limit - run.start) / length)
            return fail("it comes to more than {} characters", limit);
        for (std::size_t copy = 1; copy < run.count; ++copy)
            expanded.append(expanded, run.start, length);
    }
    return expanded;
}

std::string_view character_at(std::string_view text, std::size_t position) {
    std::string_view rest = text.substr(position);
    pop_code_point(rest);
    return text.substr(position, text.size() - position - rest.size());
}

}  // namespace sokoban
