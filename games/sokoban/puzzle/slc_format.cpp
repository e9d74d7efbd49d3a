// The only file that needs pugixml, so that a build without it has one function to replace.

#include "puzzle/board_reader.hpp"
#include "puzzle/formats.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

// Turns offsets, which must come in rising order, into line numbers in one pass over the text.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    std::size_t line_at(std::ptrdiff_t offset) {
        const std::ptrdiff_t end = std::clamp(offset, counted_, std::ssize(text_));
        line_ += std::count(text_.begin() + counted_, text_.begin() + end, '\n');
        counted_ = end;
        return line_;
    }

private:
    std::string_view text_;
    std::ptrdiff_t counted_ = 0;
    std::size_t line_ = 1;
};

}  // namespace

Result<Collection> read_slc_format(std::string_view text, std::string_view source) {
    LineCounter lines(text);
    pugi::xml_document document;
    // The text is UTF-8 by now, whatever its declaration says.
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
        return fail("{}:{}: broken XML: {}", source, lines.line_at(parsed.offset),
                    parsed.description());

    const pugi::xml_node root = document.document_element();
    if (std::string_view(root.name()) != "SokobanLevels")
        return fail("{}:{}: found <{}>, expected <SokobanLevels>", source,
                    lines.line_at(root.offset_debug()), root.name());

    Collection collection{.title = root.child_value("Title"),
                          .author = root.child("LevelCollection").attribute("Copyright").value()};
    BoardReader reader(source);
    for (const pugi::xml_node group : root.children("LevelCollection"))
        for (const pugi::xml_node level : group.children("Level")) {
            const std::size_t line = lines.line_at(level.offset_debug());
            std::vector<Row> rows;
            for (const pugi::xml_node row : level.children("L"))
                rows.push_back({row.child_value(), lines.line_at(row.offset_debug())});
            if (rows.empty()) rows.push_back({"", line});

            collection.levels.push_back({level.attribute("Id").value(), reader.read(rows)});
            if (const auto total = reader.check_total(); !total) return fail(total.error());
        }
    return collection;
}

}  // namespace sokoban
