#pragma once

#include <loam/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace loam::editor {

/// Of UTF-8.
[[nodiscard]] int count_letters(std::string_view text);

/// A text file as lines that remember their bytes. A line that is not replaced is written back as
/// it was read, and a new one takes the file's encoding and its neighbour's line end.
///
/// Lines count from 1, as those of findings do, and are UTF-8 without their ends.
class TextFile {
public:
    TextFile() = default;
    explicit TextFile(std::string_view text) { assign(text); }
    /// It takes whatever `decode_text` does. An error names `source`.
    [[nodiscard]] static Result<TextFile> from_bytes(std::string_view bytes,
                                                     std::string_view source);

    [[nodiscard]] std::string bytes() const;
    /// What the parsers take: each line with a "\n".
    [[nodiscard]] std::string text() const;

    [[nodiscard]] int line_count() const { return static_cast<int>(lines_.size()); }
    [[nodiscard]] const std::string& line(int number) const { return lines_.at(number - 1).text; }

    void replace(int number, std::string text);
    /// The new line gets that number, which may be one past the last.
    void insert(int number, std::string text);
    void erase(int first, int count = 1);
    /// Replaces the lines from the first to the last in which `text` differs.
    void assign(std::string_view text);

private:
    enum class Encoding { utf8, windows_1252, utf16_little, utf16_big };

    struct Line {
        std::string text;
        std::string stored;  ///< Its bytes in the file.
        std::string_view end;
    };

    [[nodiscard]] static Encoding encoding_of(std::string_view bytes);
    [[nodiscard]] std::string encode(std::string_view text) const;
    void store(Line& line);

    Encoding encoding_ = Encoding::utf8;
    std::string byte_order_mark_;
    std::vector<Line> lines_;
    bool last_line_ends_ = true;
    std::string end_of_file_mark_;  ///< As DOS editors write one.
};

}  // namespace loam::editor
