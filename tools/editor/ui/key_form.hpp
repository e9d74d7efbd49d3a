#pragma once

#include "model/key_edits.hpp"
#include "panel_context.hpp"

namespace loam::editor {

/// As in "floors 2–5".
[[nodiscard]] std::string describe_depths(Depths depths);

/// One of the numbers in a key's value.
struct NumberField {
    const char* caption = "";
    double value = 0;  ///< What holds while the file does not say.
    double step = 1;   ///< What a point of dragging adds. At 1, the number is a whole one.
    double least = 0;
    double most = 10'000;
    const char* without = nullptr;  ///< With this to show for it, 0 leaves the number out.
};

/// Fields for the keys of one section of a file, each with its findings. Every change goes straight
/// into the file's text. It lasts for one frame.
class KeyForm {
public:
    KeyForm(PanelContext& context, std::string file, Section section, std::vector<KeyLine> lines,
            float label_width = 96);

    /// `fallback` is what holds without the key.
    void text(const char* key, const std::string& fallback, std::string_view help);
    void path(const char* key, const std::string& fallback, std::string_view help);
    void choice(const char* key, const std::string& fallback, std::span<const std::string> words,
                std::string_view help);
    void numbers(const char* key, std::initializer_list<NumberField> fields, std::string_view help);
    void depths(Depths depths);
    void weight(double weight);
    /// For a key that is edited elsewhere: only its findings.
    void skip(const char* key);
    /// Each line that none of the calls before has taken, as plain text.
    void other_lines();

private:
    /// `widget` gets the value, and the width that it may take.
    void row(std::string_view key, const KeyLine* line, std::string_view help,
             FunctionRef<void(const std::string&, float)> widget);
    const KeyLine* take(std::string_view key);
    bool text_field(const char* key, const std::string& fallback, std::string_view help);
    void number_field(const char* key, std::string value, std::span<const NumberField> fields,
                      std::size_t index);
    void show_findings(const KeyLine& line) const;
    void change(std::string_view key, FunctionRef<Result<>(TextFile&)> edit);
    void set(std::string_view key, std::string_view value);

    PanelContext& context_;
    std::string file_;
    Section section_;
    std::vector<KeyLine> lines_;
    std::vector<bool> taken_;
    float label_width_;
};

}  // namespace loam::editor
