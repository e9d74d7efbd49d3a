#include <loam/sim/rules.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {

Scene::Scene(const ScheduleOptions& options)
    : schedule_(world_, options), services_(options.services), random_(options.seed) {
    add_system<propagate_transforms>()
        .named("loam::propagate_transforms")
        .in(SystemPhase::transforms)
        .always();
}

void Scene::note_module(const TypeKey& module) {
    const std::string name = module.name();
    const std::size_t colons = name.rfind("::");
    modules_.push_back(colons == std::string::npos ? name : name.substr(colons + 2));
}

bool Scene::uses(std::string_view module) const {
    return std::ranges::count(modules_, module) > 0;
}

void Scene::follow_rules(std::string_view module, int number) {
    if (rules_ != nullptr) rules_->modules[std::string(module)] = number;
}

Result<> Scene::check_modules() {
    while (types_checked_ < world_.types().size()) {
        const TypeInfo& type = *world_.types()[types_checked_++];
        if (!type.needs.empty() && !uses(type.needs))
            return fail("{} does nothing without its module; add scene.use({}{{}}) where the scene "
                        "is set up",
                        type.short_name(), type.needs);
    }
    return {};
}

}  // namespace loam
