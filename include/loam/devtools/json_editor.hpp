#pragma once

// Changes values in a JSON file as a person would, and keeps every other byte:
//
//     Result<JsonEditor> editor = JsonEditor::open(bytes, "tuning.json");
//     Result<> set = editor->set({"jump", "speed"}, {Json::Kind::number, "305"});
//     Result<> written = write_bytes("tuning.json", editor->bytes());

#include <loam/core/file.hpp>
#include <loam/core/json.hpp>

namespace loam {

/// The way to a value: the keys of objects, and the indices of lists in decimal.
using JsonPath = std::vector<std::string>;

/// Comments, order, layout, line ends and the encoding all stay. After an error nothing has
/// changed.
class JsonEditor {
public:
    /// It takes what `decode_text` and `parse_json` take. `source` names the file in messages.
    [[nodiscard]] static Result<JsonEditor> open(Bytes bytes, std::string source);

    /// The file, with the changes so far.
    [[nodiscard]] const Bytes& bytes() const { return bytes_; }
    /// The value at that path, or null. It lasts until the next change.
    [[nodiscard]] const Json* find(const JsonPath& path) const;

    /// Replaces the value. A new key goes last in its object, laid out like the one before it, and
    /// so does the index past the end of a list. Objects that are missing on the way are made.
    [[nodiscard]] Result<> set(const JsonPath& path, const Json& value);
    /// Takes it out of its object or list. The comments around it stay. It need not be there.
    [[nodiscard]] Result<> remove(const JsonPath& path);

private:
    JsonEditor() = default;
    Result<> adopt(Bytes bytes);

    std::string source_;
    Bytes bytes_;
    Json document_;
};

}  // namespace loam
