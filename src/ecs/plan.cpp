#include "plan.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

using Edges = decltype(Plan::edges);

Result<> check_names(const std::deque<System>& systems) {
    for (const System& system : systems)
        if (std::ranges::count(systems, system.name, &System::name) > 1)
            return fail("two systems are called '{}'; tell them apart with .named(\"...\")",
                        system.name);
    return {};
}

std::string suggest_name(const std::deque<System>& systems, const std::string& unknown) {
    std::vector<std::string_view> names;
    for (const System& system : systems) {
        const std::size_t colons = system.name.rfind("::", system.name.find('<'));
        const bool drops_scope =
            colons != std::string::npos && unknown.find("::") == std::string::npos;
        names.push_back(std::string_view(system.name).substr(drops_scope ? colons + 2 : 0));
        for (const std::string& set : system.sets)
            if (std::ranges::count(names, set) == 0) names.emplace_back(set);
    }
    return suggest(unknown, names);
}

Result<> add_edges(const std::deque<System>& systems, const System& system,
                   const System::Relation& relation, Edges& edges) {
    const std::string_view side = relation.runs_before ? "before" : "after";
    bool known = false;
    for (const System& other : systems) {
        const bool in_set = relation.other.key == nullptr &&
                            std::ranges::count(other.sets, relation.other.name) > 0;
        if (!in_set && !other.is(relation.other)) continue;
        known = true;
        if (in_set && &other == &system) continue;

        const auto edge =
            relation.runs_before ? std::pair(&system, &other) : std::pair(&other, &system);
        if (edge.first->stage > edge.second->stage)
            return fail("system '{}' in Stage::{} cannot run {} '{}' in Stage::{}", system.name,
                        stage_name(system.stage), side, other.name, stage_name(other.stage));
        edges.push_back(edge);
    }
    if (known) return {};
    const std::string name = display_name(relation.other);
    return fail("system '{}' is to run {} '{}', but no system or set has that name{}", system.name,
                side, name, suggest_name(systems, name));
}

/// Order numbers alone would not do, as another relation may hold back a phase's system.
void add_phase_edges(const std::deque<System>& systems, const System& system, Edges& edges) {
    for (const auto& [phase, runs_before] : system.phase_relations)
        for (const System& other : systems)
            if (other.phase == phase && other.stage == system.stage && &other != &system)
                edges.push_back(runs_before ? std::pair(&system, &other)
                                            : std::pair(&other, &system));
}

const System* first_blocker(const System* system, const std::vector<System*>& waiting,
                            const Edges& edges) {
    for (const auto& [earlier, later] : edges)
        if (later == system && std::ranges::count(waiting, earlier) > 0) return earlier;
    return nullptr;
}

/// Every system in `waiting` waits for another, so following the blockers must come round.
std::string describe_cycle(const std::vector<System*>& waiting, const Edges& edges) {
    std::vector<const System*> trail;
    const System* system = waiting.front();
    for (; std::ranges::count(trail, system) == 0; system = first_blocker(system, waiting, edges))
        trail.push_back(system);

    std::string cycle = system->name;
    for (; trail.back() != system; trail.pop_back()) cycle += " -> " + trail.back()->name;
    return cycle + " -> " + system->name;
}

Result<std::vector<System*>> put_in_order(std::deque<System>& systems, const Edges& edges) {
    std::vector<System*> waiting;
    waiting.reserve(systems.size());
    for (System& system : systems) waiting.push_back(&system);
    std::ranges::stable_sort(
        waiting, {}, [](const System* system) { return std::pair(system->stage, system->order); });

    std::vector<System*> order;
    while (!waiting.empty()) {
        const auto ready = std::ranges::find_if(waiting, [&](const System* system) {
            return first_blocker(system, waiting, edges) == nullptr;
        });
        if (ready == waiting.end())
            return fail("these systems are each to run before the next: {}",
                        describe_cycle(waiting, edges));
        order.push_back(*ready);
        waiting.erase(ready);
    }
    return order;
}

std::vector<const TypeInfo*> listened_events(const std::deque<System>& systems) {
    std::vector<const TypeInfo*> events;
    for (const System& system : systems)
        for (const Hook& hook : system.hooks)
            for (const Argument& argument : hook.arguments)
                if (argument.kind == ArgumentKind::on_event) events.push_back(argument.event);
    return events;
}

void form_groups(Plan& plan, std::span<const TypeInfo* const> listened) {
    std::vector<Access> accesses;  // Of the last group.
    for (System* system : plan.order) {
        std::vector<SystemGroup>& groups = plan.stages.at(static_cast<std::size_t>(system->stage));
        Access access(*system, listened);
        // A parallel system wants all the threads for itself.
        const bool joins =
            !groups.empty() && !system->parallel && !groups.back().systems.back()->parallel &&
            std::ranges::none_of(
                accesses, [&](const Access& other) { return access.conflicts_with(other); }) &&
            first_blocker(system, groups.back().systems, plan.edges) == nullptr;
        if (!joins) {
            groups.push_back({{}, access.exclusive()});
            accesses.clear();
        }
        groups.back().systems.push_back(system);
        accesses.push_back(std::move(access));
    }
}

}  // namespace

Result<Plan> make_plan(std::deque<System>& systems) {
    if (const Result<> checked = check_names(systems); !checked) return fail(checked.error());
    Plan plan;
    for (const System& system : systems) {
        add_phase_edges(systems, system, plan.edges);
        for (const System::Relation& relation : system.relations)
            if (const Result<> added = add_edges(systems, system, relation, plan.edges); !added)
                return fail(added.error());
    }

    Result<std::vector<System*>> order = put_in_order(systems, plan.edges);
    if (!order) return fail(order.error());
    plan.order = std::move(*order);
    form_groups(plan, listened_events(systems));
    return plan;
}

}  // namespace loam::detail
