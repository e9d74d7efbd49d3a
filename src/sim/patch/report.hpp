#pragma once

#include <loam/core/format.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/world.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace loam::detail {

/// What a load has to tell, kept until it has succeeded. Of the messages with one pattern and one
/// topic, such as a type's name, only the first is shown.
class PatchReport {
public:
    template <class... Args>
    void warn(std::string_view topic, fmt::format_string<Args...> pattern, Args&&... args) {
        add(LogLevel::warning, topic, pattern.str, fmt::make_format_args(args...));
    }
    template <class... Args>
    void inform(std::string_view topic, fmt::format_string<Args...> pattern, Args&&... args) {
        add(LogLevel::info, topic, pattern.str, fmt::make_format_args(args...));
    }

    void log(std::string_view source) const;

private:
    struct Message {
        LogLevel level;
        const char* pattern;
        std::string topic;
        std::string text;
        std::size_t more = 0;
    };

    void add(LogLevel level, std::string_view topic, fmt::string_view pattern,
             fmt::format_args arguments);

    std::vector<Message> messages_;
};

/// For messages, as in "entity 3 ('hero')" or "entity 4 (Coin, Transform)".
[[nodiscard]] std::string describe_entity(const World& world, Entity entity);
/// The same for an entity as it was given, which may have been destroyed since.
[[nodiscard]] std::string describe_entity(const Blueprint::Row& row);

}  // namespace loam::detail
