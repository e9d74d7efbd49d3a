// The text formats have no grammar to speak of: a board is a run of lines that look like rows, and
// all else is notes, among which authors put titles in several ways.

#include "puzzle/board_reader.hpp"
#include "puzzle/formats.hpp"
#include "puzzle/run_length.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

using Lines = std::span<const std::string_view>;

bool has_any(std::string_view text, std::string_view symbols) {
    return text.find_first_of(symbols) != std::string_view::npos;
}

// ---- Finding the boards ----

enum class Looks {
    note,
    row,
    mistyped_row,  ///< Kept in its board, so that the error can name the typo.
    wall_less_row,
};

std::string_view without_comment(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

Looks looks_of(std::string_view line) {
    constexpr int most_typos = 2;

    const std::string_view row = trim(without_comment(line));
    if (row.empty()) return Looks::note;
    if (row.find_first_not_of("-_*$.@+ ") == std::string_view::npos) return Looks::wall_less_row;
    const auto typos = std::ranges::count_if(row, [](char symbol) {
        return !loam::continues_code_point(symbol) &&
               row_symbols.find(symbol) == std::string_view::npos;
    });
    if (typos == 0 && has_any(row, "#") && check_run_lengths(row)) return Looks::row;
    // Two walls are asked for because "#12" is a title.
    return typos <= most_typos && std::ranges::count(row, '#') >= 2 ? Looks::mistyped_row
                                                                    : Looks::note;
}

// The lines from `start` that could be one board. It ends with a row that has a wall.
Lines run_of_rows(Lines lines, std::size_t start) {
    std::size_t length = 0;
    for (std::size_t next = start; next < lines.size(); ++next) {
        const Looks looks = looks_of(lines[next]);
        if (looks == Looks::note || (looks == Looks::wall_less_row && length == 0)) break;
        if (looks != Looks::wall_less_row) length = next + 1 - start;
    }
    return lines.subspan(start, length);
}

// A line or two of bare walls is a ruler among the notes.
bool is_board(Lines run) {
    return run.size() >= 3 || std::ranges::any_of(run, [](std::string_view line) {
               return has_any(without_comment(line), "@+$*|");
           });
}

std::vector<Lines> find_boards(Lines lines) {
    std::vector<Lines> boards;
    for (std::size_t start = 0; start < lines.size();) {
        const Lines run = run_of_rows(lines, start);
        if (is_board(run)) boards.push_back(run);
        start += std::max<std::size_t>(run.size(), 1);
    }
    return boards;
}

// ---- Finding the titles ----

bool is_blank(std::string_view line) {
    return trim(line).empty();
}

std::string_view uncommented(std::string_view line) {
    return trim(line.substr(std::min(line.find_first_not_of("; \t"), line.size())));
}

// What follows "key:", or nothing if the line has another key.
std::string_view value_of(std::string_view line, std::string_view key) {
    line = uncommented(line);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || to_lower(trim(line.substr(0, colon))) != key) return {};
    return trim(line.substr(colon + 1));
}

std::string_view first_value(Lines notes, std::string_view key) {
    for (const std::string_view line : notes)
        if (const std::string_view value = value_of(line, key); !value.empty()) return value;
    return {};
}

// A line as a title: "; 44 'Duh!'" gives "Duh!", and "Author: Me" gives nothing.
std::string_view as_title(std::string_view line) {
    line = uncommented(line);
    const std::size_t quote = line.find_first_not_of("0123456789 ");
    if (line.ends_with('\'') && line[quote] == '\'' && quote + 1 < line.size())
        return line.substr(quote + 1, line.size() - quote - 2);
    const std::size_t first_break = line.find_first_of(": ");
    const bool has_key = first_break != std::string_view::npos && line[first_break] == ':';
    return has_key ? std::string_view{} : line;
}

// The titles that the notes between two boards have to offer.
struct Offer {
    std::string_view keyed_above;  ///< "Title: ..." in a paragraph that touches the board above.
    std::string_view keyed_below;  ///< The same for the board below.
    std::string_view keyed_apart;  ///< The same, touching neither or both.
    std::string_view plain_above;  ///< A line right under the board above.
    std::string_view plain_below;  ///< A last line that stands alone, or is a comment or quoted.
};

Offer read_offer(Lines notes, bool has_board_above) {
    const auto first_blank = std::ranges::find_if(notes, is_blank);
    const auto past_last_blank = std::find_if(notes.rbegin(), notes.rend(), is_blank).base();
    const bool one_paragraph = first_blank == notes.end();

    Offer offer;
    if (one_paragraph) {
        (has_board_above ? offer.keyed_apart : offer.keyed_below) = first_value(notes, "title");
    } else {
        offer.keyed_above = first_value({notes.begin(), first_blank}, "title");
        offer.keyed_apart = first_value({first_blank, past_last_blank}, "title");
        offer.keyed_below = first_value({past_last_blank, notes.end()}, "title");
    }
    if (!notes.empty()) offer.plain_above = as_title(notes.front());

    while (!notes.empty() && is_blank(notes.back())) notes = notes.first(notes.size() - 1);
    if (notes.empty()) return offer;
    const bool belongs_above =
        has_board_above && !one_paragraph && std::ranges::none_of(notes, is_blank);
    const bool alone = notes.size() == 1 || is_blank(notes[notes.size() - 2]);
    if (!belongs_above && (alone || has_any(trim(notes.back()).substr(0, 1), ";'")))
        offer.plain_below = as_title(notes.back());
    return offer;
}

// `offers` has one entry for the notes before each board, and one for those after the last.
std::vector<std::string_view> choose_titles(std::span<const Offer> offers) {
    const auto between = offers.subspan(1, offers.size() - 2);
    const auto any_between = [between](std::string_view Offer::* kind) {
        return std::ranges::any_of(between,
                                   [kind](const Offer& offer) { return !(offer.*kind).empty(); });
    };
    // A title that could belong to either neighbour follows the habit of the whole file.
    const Offer& last = offers.back();
    const bool keys_lead = last.keyed_above.empty() && last.keyed_apart.empty() &&
                           !any_between(&Offer::keyed_above) && any_between(&Offer::keyed_apart);
    const bool lines_trail =
        !last.plain_above.empty() && !between.empty() && !any_between(&Offer::plain_below);

    std::vector<std::string_view> titles;
    for (std::size_t board = 0; board + 1 < offers.size(); ++board) {
        const Offer& before = offers[board];
        const Offer& after = offers[board + 1];
        std::string_view title;
        for (const std::string_view candidate :
             {after.keyed_above, before.keyed_below,
              keys_lead ? before.keyed_apart : after.keyed_apart,
              keys_lead ? before.keyed_above : std::string_view{},
              lines_trail ? std::string_view{} : before.plain_below,
              lines_trail || between.empty() ? after.plain_above : std::string_view{}})
            if (title.empty()) title = candidate;
        titles.push_back(title);
    }
    return titles;
}

Collection read_header(Lines header, std::string_view first_level_title) {
    std::string_view title = first_value(header, "title");
    if (title.empty() && !header.empty()) title = as_title(header.front());
    std::string_view author = first_value(header, "author");
    if (author.empty()) author = first_value(header, "copyright");
    return {.title = std::string(title == first_level_title ? "" : title),
            .author = std::string(author)};
}

// ---- Reading the file ----

// Reads every `spacing`th of the file's lines, from the one with the index `first`.
Result<Collection> read_lines(Lines file, std::size_t first, std::size_t spacing,
                              std::string_view source) {
    std::vector<std::string_view> kept;
    for (std::size_t index = first; index < file.size(); index += spacing)
        kept.push_back(file[index]);
    kept.emplace_back();  // so that the last notes touch no board below them
    const Lines lines = kept;
    const std::vector<Lines> boards = find_boards(lines);
    if (boards.empty()) return Collection{};

    std::vector<Level> levels;
    std::vector<Offer> offers;
    BoardReader reader(source);
    const std::string_view* notes = lines.data();
    for (const Lines board : boards) {
        std::vector<Row> rows;
        for (const std::string_view& line : board)
            rows.push_back({without_comment(line),
                            first + static_cast<std::size_t>(&line - lines.data()) * spacing + 1});
        levels.push_back({.board = reader.read(rows)});
        if (const auto total = reader.check_total(); !total) return fail(total.error());

        offers.push_back(read_offer({notes, board.data()}, !offers.empty()));
        notes = board.data() + board.size();
    }
    offers.push_back(read_offer({notes, lines.data() + lines.size()}, true));

    const std::vector<std::string_view> titles = choose_titles(offers);
    for (std::size_t index = 0; index < levels.size(); ++index) levels[index].title = titles[index];
    Collection collection = read_header({lines.data(), boards.front().data()}, titles.front());
    collection.levels = std::move(levels);
    return collection;
}

bool has_sound_level(const Result<Collection>& collection) {
    return collection && std::ranges::any_of(collection->levels, [](const Level& level) {
               return level.board.has_value();
           });
}

}  // namespace

Result<Collection> read_text_format(std::string_view text, std::string_view source) {
    const std::vector<std::string_view> lines = split_lines(text);
    Result<Collection> collection = read_lines(lines, 0, 1, source);
    if (has_sound_level(collection)) return collection;

    // Pasting from a web page, or converting line ends twice, leaves a blank line after each line.
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if_not(lines, is_blank) - lines.begin());
    for (std::size_t index = first + 1; index < lines.size(); index += 2)
        if (!is_blank(lines[index])) return collection;
    Result<Collection> closed_up = read_lines(lines, first, 2, source);
    return has_sound_level(closed_up) ? std::move(closed_up) : std::move(collection);
}

}  // namespace sokoban
