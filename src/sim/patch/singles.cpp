#include "singles.hpp"

#include "ecs/editor.hpp"
#include "ecs/runner.hpp"

#include <vector>

namespace loam::detail {
namespace {

std::vector<const CachedQuery*> singles_of(const System& system, const World& world) {
    std::vector<const CachedQuery*> queries;
    if (!system.live() || system.stage == Stage::startup) return queries;
    for (const Hook& hook : system.hooks) {
        for (const Argument& argument : hook.arguments) {
            if (argument.kind != ArgumentKind::single || hook.kind <= HookKind::init) continue;
            const CachedQuery& query = Editor::of(world).query(argument.matcher);
            if (!query.detects_changes()) queries.push_back(&query);
        }
    }
    return queries;
}

/// Null if each finds an entity.
const CachedQuery* first_without_match(const std::vector<const CachedQuery*>& singles) {
    for (const CachedQuery* query : singles)
        if (QueryView{query}.count_up_to(1) == 0) return query;
    return nullptr;
}

std::string types_wanted_by(const CachedQuery& query) {
    std::string names;
    for (const Matcher::Clause& clause : query.matcher().clauses)
        if (clause.test == Matcher::Test::has_any)
            for (const TypeInfo* type : clause.types)
                names += format_text("{}{}", names.empty() ? "" : ", ", type->short_name());
    return names;
}

}  // namespace

SingleMatches match_singles(const Scene& scene) {
    SingleMatches matches;
    for (const System& system : Runner::of(scene.schedule()).systems())
        if (const auto singles = singles_of(system, scene.world()); !singles.empty())
            matches[system.name] = first_without_match(singles) == nullptr;
    return matches;
}

void report_idle_systems(const Scene& scene, const SingleMatches& saved, const SingleMatches& fresh,
                         PatchReport& report) {
    for (const System& system : Runner::of(scene.schedule()).systems()) {
        const CachedQuery* const query = first_without_match(singles_of(system, scene.world()));
        const SingleMatches& before = saved.contains(system.name) ? saved : fresh;
        const auto matched = before.find(system.name);
        if (query != nullptr && matched != before.end() && matched->second)
            report.warn(system.name,
                        "the system '{}' does not run, since no entity in the save fits its "
                        "Single<{}>; unless play has taken that one away, give it what it lacks in "
                        "on_load",
                        system.name, types_wanted_by(*query));
    }
}

}  // namespace loam::detail
