#pragma once

// How values differ from their files, field by field, and writing the chosen fields there.

#include <loam/devtools/json_editor.hpp>
#include <loam/ecs/entity.hpp>

#include <optional>

namespace loam::detail {

/// One row of what could be written.
struct Difference {
    JsonPath path;
    std::string label;
    std::optional<Json> before;  ///< What the file means now, written out or not.
    std::optional<Json> after;   ///< None takes it out of the file.
    bool edited = false;         ///< The user made it, and not play.
    bool chosen = false;
};

/// Three versions of one value. Each is empty where that version has no such value.
struct Versions {
    Any in_file;
    Any edited;  ///< The file's, with nothing but the user's edits.
    AnyRef live;
};

/// Collects the differences for one file.
class Comparison {
public:
    /// `file` is null for one that is yet to be made. `name_entity` gives the id by which the file
    /// knows an entity, or nothing. A field that refers to such an unknown one is left out.
    Comparison(const JsonEditor* file,
               std::function<std::optional<std::string>(Entity)> name_entity = {});

    /// Adds the rows for the value that stands, or would stand, at that path.
    void add(const TypeInfo& type, const Versions& versions, const JsonPath& path,
             const std::string& label);
    /// The edited ones come first.
    [[nodiscard]] std::vector<Difference> take_rows();

private:
    struct Three {
        const Json& in_file;
        const Json& edited;
        const Json& live;
    };

    void compare(const TypeInfo& type, Three values, const JsonPath& path,
                 const std::string& label);
    void add_row(Difference row);
    [[nodiscard]] Json to_text_form(AnyRef value) const;

    const JsonEditor* file_;
    std::function<std::optional<std::string>(Entity)> name_entity_;
    std::vector<Difference> rows_;
};

/// Writes the chosen rows, and within a list or an object only what differs.
[[nodiscard]] Result<> write_differences(JsonEditor& file, std::span<const Difference> rows);

}  // namespace loam::detail
