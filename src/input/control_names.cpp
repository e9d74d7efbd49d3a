#include "control_names.hpp"

#include <loam/core/reflect.hpp>
#include <loam/core/text.hpp>
#include <loam/input/bindings.hpp>

#include <algorithm>

namespace loam {
namespace {

struct Catalogue {
    std::vector<Control> controls;
    std::vector<std::string> names;

    template <class Enum>
    void add(std::string_view device) {
        for (const TypeInfo::Enumerator& each : type_of<Enum>().enumerators) {
            controls.emplace_back(static_cast<Enum>(each.value));
            names.push_back(format_text("{}.{}", device, each.name));
        }
    }
};

const Catalogue& catalogue() {
    static const Catalogue all = [] {
        Catalogue made;
        made.add<Key>("key");
        made.add<MouseButton>("mouse");
        made.add<Wheel>("wheel");
        made.add<PadButton>("pad");
        made.add<PadPush>("pad");
        return made;
    }();
    return all;
}

}  // namespace

std::string name_of(Control control) {
    const Catalogue& all = catalogue();
    const auto found = std::ranges::find(all.controls, control);
    return found == all.controls.end() ? "unknown" : all.names[found - all.controls.begin()];
}

Result<Control> detail::parse_control(std::string_view name) {
    const Catalogue& all = catalogue();
    const std::string wanted = to_lower(trim(name));
    if (const auto found = std::ranges::find(all.names, wanted); found != all.names.end())
        return all.controls[found - all.names.begin()];
    const std::string hint =
        suggest(wanted, std::vector<std::string_view>(all.names.begin(), all.names.end()));
    return fail("'{:.60}' is no control{}", name,
                hint.empty() ? "; expected a name such as 'key.w' or 'pad.south'" : hint);
}

void describe(Describer& describer, Control& control) {
    describer.field("kind", control.kind);
    describer.field("code", control.code);
    describer.as_text(
        {.write = [](const void* value) { return name_of(*static_cast<const Control*>(value)); },
         .read =
             [](std::string_view text, void* value) {
                 const Result<Control> parsed = detail::parse_control(text);
                 if (parsed) *static_cast<Control*>(value) = *parsed;
                 return parsed.has_value();
             },
         .expected = R"(a control such as "key.w" or "pad.south")"});
}

}  // namespace loam
