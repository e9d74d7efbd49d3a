#include "puzzle/collection.hpp"

#include "puzzle/formats.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

namespace sokoban {

using namespace loam;

namespace {

bool is_xml(std::string_view text) {
    text = trim(text);
    return text.starts_with("<?xml") ||
           (text.starts_with('<') && text.find("<SokobanLevels") != std::string_view::npos);
}

// Boards copied from a web page come with no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    constexpr char32_t no_break_space = 0xa0;
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const char32_t character = pop_code_point(text);
        append_code_point(plain, character == no_break_space ? U' ' : character);
    }
    return plain;
}

// A name has to fit one field of one line of --list.
std::string on_one_line(std::string_view name) {
    std::string line;
    for (const char letter : name) {
        if (static_cast<unsigned char>(letter) > ' ')
            line += letter;
        else if (!line.ends_with(' '))
            line += ' ';
    }
    return std::string(trim(line));
}

}  // namespace

const Level& Collection::level(int index) const {
    static const Level missing{.board = fail("this collection has no such level")};
    return index >= 0 && index < std::ssize(levels) ? levels[index] : missing;
}

Result<Collection> load_collection(std::string_view path) {
    return read_text(path).and_then(
        [path](const std::string& text) { return read_collection(text, path); });
}

Result<Collection> read_collection(std::string_view text, std::string_view source) {
    constexpr std::size_t most_megabytes = 16;
    if (text.size() > most_megabytes << 20)
        return fail("{}: larger than {} MB, the limit for a collection", source, most_megabytes);

    const std::string plain = with_plain_spaces(text);
    auto collection =
        is_xml(plain) ? read_slc_format(plain, source) : read_text_format(plain, source);
    if (!collection) return collection;
    if (collection->levels.empty())
        return fail("{}: found no level; expected boards drawn with # @ $ and .", source);

    collection->title = on_one_line(collection->title);
    collection->author = on_one_line(collection->author);
    for (Level& level : collection->levels) level.title = on_one_line(level.title);
    return collection;
}

}  // namespace sokoban
