#include "report.hpp"

#include <loam/ecs/labels.hpp>

#include <algorithm>
#include <set>

namespace loam::detail {

void PatchReport::add(LogLevel level, std::string_view topic, fmt::string_view pattern,
                      fmt::format_args arguments) {
    const auto earlier = std::ranges::find_if(messages_, [&](const Message& message) {
        return message.pattern == pattern.data() && message.topic == topic;
    });
    if (earlier != messages_.end()) {
        ++earlier->more;
    } else {
        messages_.push_back(
            {level, pattern.data(), std::string(topic), format_arguments(pattern, arguments)});
    }
}

void PatchReport::log(std::string_view source) const {
    for (const Message& message : messages_) {
        const std::string more =
            message.more > 0 ? format_text(" (and {} more like this)", message.more) : "";
        if (message.level == LogLevel::warning) {
            log_warning("{}: {}{}", source, message.text, more);
        } else {
            log_info("{}: {}{}", source, message.text, more);
        }
    }
}

std::string describe_entity(const World& world, Entity entity) {
    if (const Name* const name = world.find<Name>(entity))
        return format_text("entity {} ('{}')", entity.index, name->text);
    std::string types;
    for (const AnyRef component : world.components(entity))
        types += format_text("{}{}", types.empty() ? "" : ", ", component.type->short_name());
    return format_text("entity {} ({})", entity.index, world.alive(entity) ? types : "destroyed");
}

std::string describe_entity(const Blueprint::Row& row) {
    if (const Name* const name = row.find<Name>())
        return format_text("entity {} ('{}')", row.entity.index, name->text);
    std::set<std::string_view> names;
    for (const Blueprint::Value& value : row.values) names.insert(value.type->short_name());
    std::string types;
    for (const std::string_view name : names)
        types += format_text("{}{}", types.empty() ? "" : ", ", name);
    return format_text("entity {} ({})", row.entity.index, types);
}

}  // namespace loam::detail
