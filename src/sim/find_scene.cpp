#include "find_scene.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {

Result<const SceneDefinition*> find_scene(std::span<const SceneDefinition> scenes,
                                          std::string_view name, AnyRef argument) {
    const auto found = std::ranges::find(scenes, name, &SceneDefinition::name);
    if (found == scenes.end()) {
        std::vector<std::string_view> names;
        names.reserve(scenes.size());
        for (const SceneDefinition& definition : scenes) names.emplace_back(definition.name);
        return fail("there is no scene '{}'{}", name, suggest(name, names));
    }
    if (argument.type != nullptr && argument.type != found->argument_type)
        return fail("scene '{}' was given a {}, but takes {}", name, argument.type->name,
                    found->argument_type != nullptr ? "a " + found->argument_type->name
                                                    : "no argument");
    return &*found;
}

}  // namespace loam::detail
