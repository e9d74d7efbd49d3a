#include "plan.hpp"

#include <magic_enum/magic_enum.hpp>

namespace loam::detail {
namespace {

std::string traits_of(const System& system, const SystemGroup& group) {
    std::string traits;
    const auto add = [&](bool applies, std::string_view trait) {
        if (applies) traits.append(traits.empty() ? " (" : ", ").append(trait);
    };
    add(group.exclusive, "alone");
    add(system.parallel, "parallel");
    add(system.unscaled, "unscaled");
    add(system.always, "always");
    add(system.interval > 0,
        format_text("every {:g} s",
                    static_cast<double>(system.interval) / microticks_per_tick / ticks_per_second));
    add(system.has_hook(HookKind::condition), "conditional");
    add(system.has_hook(HookKind::reaction), "reacts");
    if (system.phase) add(true, format_text("phase {}", magic_enum::enum_name(*system.phase)));
    for (const std::string& set : system.sets) add(true, "in " + set);
    add(!system.live(), system.removed ? "removed" : "disabled");
    return traits.empty() ? traits : traits + ')';
}

std::string quoted(std::string_view text) {
    std::string out = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') out += '\\';
        out += letter;
    }
    return out + '"';
}

}  // namespace

std::string Plan::to_text() const {
    std::string text;
    for (const Stage stage : magic_enum::enum_values<Stage>()) {
        if (!(*this)[stage].empty()) text += format_text("{}\n", stage_name(stage));
        int number = 0;
        for (const SystemGroup& group : (*this)[stage]) {
            ++number;
            for (const System* system : group.systems)
                text +=
                    format_text("{:>4} {}{}\n", number, system->name, traits_of(*system, group));
        }
    }
    return text;
}

std::string Plan::to_graphviz() const {
    std::string text = "digraph schedule {\n  node [shape=box];\n";
    for (const Stage stage : magic_enum::enum_values<Stage>()) {
        if ((*this)[stage].empty()) continue;
        text += format_text("  subgraph cluster_{0} {{\n    label=\"{0}\";\n", stage_name(stage));
        for (const SystemGroup& group : (*this)[stage])
            for (const System* system : group.systems)
                text += format_text("    {} [label={}];\n", quoted(system->name),
                                    quoted(system->name + traits_of(*system, group)));
        text += "  }\n";
    }
    for (const auto& [earlier, later] : edges)
        text += format_text("  {} -> {};\n", quoted(earlier->name), quoted(later->name));
    return text + "}\n";
}

}  // namespace loam::detail
