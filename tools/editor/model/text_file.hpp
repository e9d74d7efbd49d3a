#pragma once

#include <loam/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace loam::editor {

/// A text file as lines that remember their ends. A new line takes its neighbour's end. The file is
/// written as UTF-8, so one that was UTF-8 changes only in the lines that are replaced.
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
    struct Line {
        std::string text;
        std::string_view end;
    };

    bool has_byte_order_mark_ = false;
    std::vector<Line> lines_;
    bool last_line_ends_ = true;
};

}  // namespace loam::editor
