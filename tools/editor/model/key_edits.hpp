#pragma once

// Surgery on `key value  # comment` lines, which keeps indentation, alignment and comments.

#include "text_file.hpp"

#include <loam/floors/key_lines.hpp>

namespace loam::editor {

/// The lines among which a key is looked for.
struct Section {
    enum class Kind {
        manifest,
        room,   ///< Those above its grid.
        entry,  ///< Those from one of the catalog's ids to the next.
    };

    Kind kind = Kind::manifest;
    std::size_t entry = 0;  ///< Which one, in the catalog's order.

    [[nodiscard]] std::vector<KeyLine> lines_in(const TextFile& text) const;
};

/// Changes the value of the key on that line. It fails for a value that would not read back.
Result<> set_value(TextFile& text, int line, std::string_view value);
/// Adds a line at the section's end, laid out like its neighbours.
Result<> add_key(TextFile& text, Section section, std::string_view key, std::string_view value);
/// Changes the key's line or adds one. An empty value removes it, which leaves the default.
Result<> set_key(TextFile& text, Section section, std::string_view key, std::string_view value);

// These fail if the line no longer has that key.

Result<> change_key_line(TextFile& text, const KeyLine& line, std::string_view value);
Result<> remove_key_line(TextFile& text, const KeyLine& line);

/// Fails unless it could be a key or an id. `what` names it in the message.
Result<> check_word(std::string_view what, std::string_view word);

/// The numbers of a value as they are spelt there. A size may be written as "48x48".
[[nodiscard]] std::vector<std::string_view> numbers_in(std::string_view value);
/// The value with another number in that place, which may be one past the last.
[[nodiscard]] std::string with_number(std::string_view value, std::size_t index,
                                      std::string_view number);

}  // namespace loam::editor
