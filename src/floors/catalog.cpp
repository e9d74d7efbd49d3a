#include "key_reader.hpp"

#include <loam/floors/catalog.hpp>

#include <algorithm>
#include <map>

namespace loam {
namespace {

/// The block's first line is its `id`.
CatalogEntry read_entry(std::span<const KeyLine> block, std::string_view file, Findings& findings) {
    detail::KeyReader keys(block, file, findings);
    const int first_line = block.front().line;
    CatalogEntry entry;
    if (keys.text("id", entry.id) && block.front().words().size() > 1)
        keys.refuse(first_line, "the id '{}' has a space; expected one word", entry.id);
    if (keys.claim("kind") == nullptr)
        keys.refuse(first_line, "'{}' has no 'kind'; expected monster, item, prop or other",
                    entry.id);
    if (const auto kind = keys.choice("kind", {"monster", "item", "prop", "other"}))
        entry.kind = static_cast<EntryKind>(*kind);

    // No budget would ever run out of monsters that cost nothing.
    const bool is_monster = entry.kind == EntryKind::monster;
    keys.numbers("danger", {{"the cost", &entry.danger, is_monster ? 0.01 : 0, 1e6}});
    if (is_monster && keys.claim("danger") == nullptr)
        keys.refuse(first_line, "the monster '{}' has no 'danger', which is its cost", entry.id);
    keys.numbers("tier", {{"the tier", &entry.tier, 0, 10'000}});
    keys.depths(entry.depths);
    keys.weight(entry.weight);
    keys.numbers("group", {{"the group's size", &entry.group, 1, 100}});
    entry.solid = keys.choice("solid", {"no", "yes"}) == 1U;
    if (entry.solid && entry.kind != EntryKind::prop) {
        keys.refuse(detail::line_of(block, "solid"), "only a prop can be solid");
        entry.solid = false;
    }
    keys.text("sprite", entry.sprite);
    std::ranges::replace(entry.sprite, '\\', '/');
    keys.numbers(
        "frames",
        {{"the columns", &entry.frames.x, 1, 1024}, {"the rows", &entry.frames.y, 1, 1024}}, 1);

    for (const KeyLine& line : block)
        (keys.is_known(line.key) ? entry.lines : entry.game_lines).push_back(line);
    return entry;
}

}  // namespace

const CatalogEntry* Catalog::find(std::string_view id) const {
    const auto found = std::ranges::find(entries, id, &CatalogEntry::id);
    return found != entries.end() ? &*found : nullptr;
}

Catalog parse_catalog(std::string_view text, std::string_view file, Findings& findings) {
    const std::size_t earlier = findings.size();
    Catalog catalog{.file = std::string(file)};
    const std::vector<KeyLine> lines = parse_key_lines(text);
    const auto next_id = [&](auto from) {
        return std::ranges::find(from, lines.end(), "id", &KeyLine::key);
    };

    auto start = next_id(lines.begin());
    if (start != lines.begin())
        findings.push_back({catalog.file, lines.front().line,
                            format_text("found '{}'; expected 'id', which starts each entity",
                                        lines.front().key)});
    std::map<std::string_view, int> first_lines;
    while (start != lines.end()) {
        const auto end = next_id(start + 1);
        catalog.entries.push_back(read_entry({start, end}, file, findings));
        if (const auto [first, is_new] = first_lines.try_emplace(start->value, start->line);
            !is_new)
            findings.push_back({catalog.file, start->line,
                                format_text("the id '{}' is repeated; line {} has it already",
                                            start->value, first->second)});
        start = end;
    }
    detail::sort_by_line(findings, earlier);
    return catalog;
}

}  // namespace loam
