#include <loam/sim/edits.hpp>

namespace loam {

void TunedData::add(const SetData& change) {
    std::erase_if(changes, [&](const SetData& earlier) {
        return earlier.file == change.file && is_within(earlier.path, change.path);
    });
    if (!change.json.empty()) changes.push_back(change);
}

Result<> TunedData::apply_to(std::string_view file, const TypeInfo& type, void* value) const {
    Result<> outcome;
    for (const SetData& change : changes) {
        if (change.file != file) continue;
        // A copy, so that a change which does not fit leaves no trace.
        Any changed(AnyRef{&type, value});
        if (const Result<> set = set_field(type, changed.value(), change.path, change.json))
            type.assign(value, changed.value());
        else
            outcome = fail("{}: '{}' is not tuned: {}", file, change.path, set.error().message);
    }
    return outcome;
}

}  // namespace loam
