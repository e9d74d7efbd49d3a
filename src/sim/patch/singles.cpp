#include "singles.hpp"

#include "ecs/editor.hpp"
#include "ecs/runner.hpp"

#include <algorithm>
#include <vector>

namespace loam::detail {
namespace {

std::vector<const CachedQuery*> queries_of(const System& system, const World& world,
                                           FunctionRef<bool(const Argument&)> wanted) {
    std::vector<const CachedQuery*> queries;
    if (system.stage == Stage::startup) return queries;
    for (const Hook& hook : system.hooks) {
        for (const Argument& argument : hook.arguments) {
            if (!wanted(argument) || hook.kind <= HookKind::init) continue;
            const CachedQuery& query = Editor::of(world).query(argument.matcher);
            if (!query.detects_changes()) queries.push_back(&query);
        }
    }
    return queries;
}

std::vector<const CachedQuery*> singles_of(const System& system, const World& world) {
    if (!system.live()) return {};
    return queries_of(system, world, [](const Argument& argument) {
        return argument.kind == ArgumentKind::single;
    });
}

std::vector<const CachedQuery*> other_queries_of(const System& system, const World& world) {
    return queries_of(system, world, [](const Argument& argument) {
        return argument.kind == ArgumentKind::query || argument.loops();
    });
}

bool has_match(const CachedQuery* query) {
    return QueryView{query}.count_up_to(1) > 0;
}

/// Null if it can do without new types.
const TypeInfo* new_type_wanted_by(const CachedQuery& query,
                                   FunctionRef<bool(const TypeInfo&)> is_new) {
    for (const Matcher::Clause& clause : query.matcher().clauses)
        if (clause.test == Matcher::Test::has_any && !clause.types.empty() &&
            std::ranges::all_of(clause.types, [&](const TypeInfo* type) { return is_new(*type); }))
            return clause.types.front();
    return nullptr;
}

/// Null if each finds an entity.
const CachedQuery* first_without_match(const std::vector<const CachedQuery*>& singles) {
    for (const CachedQuery* query : singles)
        if (!has_match(query)) return query;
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

MatchingQueries match_queries(const Scene& scene) {
    MatchingQueries matching;
    for (const System& system : Runner::of(scene.schedule()).systems()) {
        const auto queries = other_queries_of(system, scene.world());
        for (std::size_t place = 0; place < queries.size(); ++place)
            if (has_match(queries[place])) matching.emplace(system.name, place);
    }
    return matching;
}

void report_emptied_queries(const Scene& scene, const MatchingQueries& fresh,
                            FunctionRef<bool(const TypeInfo&)> is_new, PatchReport& report) {
    for (const System& system : Runner::of(scene.schedule()).systems()) {
        if (system.removed) continue;
        const auto queries = other_queries_of(system, scene.world());
        for (std::size_t place = 0; place < queries.size(); ++place) {
            if (!fresh.contains({system.name, place}) || has_match(queries[place])) continue;
            if (const TypeInfo* const type = new_type_wanted_by(*queries[place], is_new))
                report.warn(system.name,
                            "the system '{}' finds no entity with <{}> in the save, which is older "
                            "than {}; if play has spawned one that should match, give it what it "
                            "lacks in on_load",
                            system.name, types_wanted_by(*queries[place]), type->short_name());
        }
    }
}

}  // namespace loam::detail
