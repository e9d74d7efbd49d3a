#pragma once

// A load takes an edit for play, and keeps it. But when new code gives an edited field another
// value, the code is the later word, as a data file is over its tuning.

#include "edit_target.hpp"

#include <loam/sim/edits.hpp>

namespace loam::detail {

/// A field that the tools have set. Its values are JSON, so that another build can compare them.
struct TunedField {
    Entity entity{};  ///< None means a resource.
    std::string type{};
    std::string path{};
    std::string given{};     ///< By the code. Empty until the first edit has arrived.
    std::string value{};     ///< After the last edit.
    std::uint64_t tick = 0;  ///< The first state that has that edit.
    bool due = false;        ///< An edit is on its way.
};

/// The fields that the tools have set in this scene.
class TunedFields {
public:
    TunedFields(App& app, const EditTarget& target) : app_(app), target_(target) {}

    /// Hears every command that the tools send.
    void note(AnyRef command);
    void after_tick();
    void clear() { fields_.clear(); }

    [[nodiscard]] const std::vector<TunedField>& fields() const { return fields_; }
    /// Takes over an earlier build's fields. It returns the commands that give this build's values
    /// to those for which they differ, unless play has changed them.
    [[nodiscard]] std::vector<RestoreField> take_over(std::vector<TunedField> earlier);

private:
    void note(Entity entity, std::string_view type_name, std::string_view path);
    [[nodiscard]] Any given_value(Entity entity, std::string_view type_name) const;
    [[nodiscard]] std::string present_value(const TunedField& field) const;

    App& app_;
    const EditTarget& target_;
    std::vector<TunedField> fields_;
};

/// As in "Body.gravity".
[[nodiscard]] std::string field_label(std::string_view type, std::string_view path);

}  // namespace loam::detail
