#include "puzzle/board_reader.hpp"
#include "puzzle/formats.hpp"

#include <loam/core/xml.hpp>

namespace sokoban {

using namespace loam;

namespace {

std::vector<Row> rows_of(const Xml& level) {
    std::vector<Row> rows;
    for (const Xml& row : level.children)
        if (row.name == "L") rows.push_back({row.text, static_cast<std::size_t>(row.line)});
    if (rows.empty()) rows.push_back({"", static_cast<std::size_t>(level.line)});
    return rows;
}

}  // namespace

Result<Collection> read_slc_format(std::string_view text, std::string_view source) {
    const Result<Xml> root = parse_xml(text, source);
    if (!root) return fail(root.error());
    if (root->name != "SokobanLevels")
        return fail("{}:{}: found <{}>, expected <SokobanLevels>", source, root->line, root->name);

    Collection collection;
    if (const Xml* title = root->child("Title")) collection.title = title->text;
    if (const Xml* first = root->child("LevelCollection"))
        collection.author = first->attribute("Copyright");

    BoardReader reader(source);
    for (const Xml& group : root->children) {
        for (const Xml& level : group.children) {
            if (group.name != "LevelCollection" || level.name != "Level") continue;
            collection.levels.push_back(
                {std::string(level.attribute("Id")), reader.read(rows_of(level))});
            if (const auto total = reader.check_total(); !total) return fail(total.error());
        }
    }
    return collection;
}

}  // namespace sokoban
