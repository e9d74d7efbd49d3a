#include "access.hpp"

#include "cached_query.hpp"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

using enum ArgumentKind;

/// Calls `visit(type, writes)` for each component whose values or stamps the argument uses.
template <class Visit>
void for_each_component(const Argument& argument, const Visit& visit) {
    if (argument.query == nullptr) return;
    for (const Matcher::Fetch& fetch : argument.query->matcher().fetches)
        if (fetch.type != nullptr) visit(*fetch.type, fetch.use != Use::read);
    for (const Matcher::Clause& clause : argument.query->matcher().clauses)
        if (clause.test == Matcher::Test::changed || clause.test == Matcher::Test::added)
            for (const TypeInfo* type : clause.types) visit(*type, false);
}

/// The first of the argument's components that `wanted(type, writes)` accepts.
template <class Wanted>
const TypeInfo* find_component(const Argument& argument, const Wanted& wanted) {
    const TypeInfo* found = nullptr;
    for_each_component(argument, [&](const TypeInfo& type, bool writes) {
        if (found == nullptr && wanted(type, writes)) found = &type;
    });
    return found;
}

Result<> check_trigger(const Hook& hook) {
    const auto count = std::ranges::count_if(hook.arguments, &Argument::triggers);
    if (hook.kind == HookKind::reaction && count != 1)
        return fail(
            "needs exactly one OnAdded, OnRemoved or OnEvent parameter in each hook that reacts");
    if (hook.kind != HookKind::reaction && count != 0)
        return fail("can take OnAdded, OnRemoved or OnEvent only in a hook of that name");
    for (const Argument& argument : hook.arguments)
        if (argument.triggers() && argument.query != nullptr &&
            (argument.query->detects_changes() || argument.query->matcher().name))
            return fail("cannot use Changed, Added or Named in OnAdded or OnRemoved; use a Query");
    return {};
}

// Whether an object is a resource or a service shows only when it is looked up, and is checked
// there.
Result<> check_read_only(const System& system, const Argument& argument) {
    const auto forbidden = [&](const TypeInfo& type, bool writes) {
        return writes && (!type.is_transient || system.stage != Stage::restore);
    };
    const std::string_view stage = stage_name(system.stage);
    if (const TypeInfo* const type = find_component(argument, forbidden))
        return fail("is in Stage::{}, which only reads the state; ask for const {}", stage,
                    type->name);
    if (argument.kind == world && argument.writes)
        return fail("is in Stage::{}, which only reads the state; take a const World&", stage);
    if (argument.kind == commands || argument.kind == schedule || argument.event != nullptr ||
        argument.triggers())
        return fail(
            "is in Stage::{}, outside the tick, where there are no Commands, Schedule, events or "
            "hooks; a tick reaches drawing through cues",
            stage);
    return {};
}

Result<> check_parallel(const Hook& hook) {
    const auto loop = std::ranges::find_if(hook.arguments, &Argument::loops);
    if (loop == hook.arguments.end())
        return fail("is parallel, so it needs an Each or a Chunk parameter");

    if (hook.writes_fields)
        return fail("is parallel, so its threads cannot write its fields; make `process` const");

    const auto unsafe = [&](const TypeInfo& type, bool writes) {
        return writes || find_component(*loop, [&](const TypeInfo& own, bool written) {
                   return written && &own == &type;
               });
    };
    for (const Argument& argument : hook.arguments) {
        if (&argument == &*loop) continue;
        if (const TypeInfo* const type = find_component(argument, unsafe))
            return fail("is parallel, so it may write {} only in its Each or Chunk, and then not "
                        "read it elsewhere",
                        type->name);
        if (argument.writes || argument.kind == world || argument.kind == checkpoint)
            return fail("is parallel, so its threads cannot share {}; take a const reference, or "
                        "use Commands",
                        argument.key != nullptr
                            ? argument.key->name()
                            : std::string(magic_enum::enum_name(argument.kind)));
    }
    return {};
}

Result<> check_hook(const System& system, const Hook& hook) {
    if (Result<> checked = check_trigger(hook); !checked) return checked;
    if (!is_simulated(system.stage))
        for (const Argument& argument : hook.arguments)
            if (Result<> checked = check_read_only(system, argument); !checked) return checked;
    return system.parallel && hook.kind == HookKind::process ? check_parallel(hook) : Result<>{};
}

}  // namespace

Access::Access(const System& system, std::span<const TypeInfo* const> listened) {
    const bool has_fields = system.object.type() != nullptr || system.has_hook(HookKind::construct);
    if (has_fields) claims_.push_back({Domain::object, system.key, true});
    for (const Hook& hook : system.hooks) {
        const bool runs_apart = hook.kind == HookKind::init || hook.kind == HookKind::destroy ||
                                hook.kind == HookKind::reaction;
        if (runs_apart) continue;
        for (const Argument& argument : hook.arguments) add(argument, listened);
    }
}

void Access::add(const Argument& argument, std::span<const TypeInfo* const> listened) {
    for_each_component(argument, [&](const TypeInfo& type, bool writes) {
        claims_.push_back({Domain::component, &type, writes});
    });
    if (argument.key != nullptr) claims_.push_back({Domain::object, argument.key, argument.writes});
    if (argument.event != nullptr)
        claims_.push_back({Domain::event, argument.event, argument.writes});
    exclusive_ =
        exclusive_ || argument.kind == world || argument.kind == schedule ||
        (argument.kind == event_writer && std::ranges::count(listened, argument.event) > 0);
}

bool Access::writes(const void* type) const {
    return std::ranges::any_of(
        claims_, [&](const Claim& claim) { return claim.writes && claim.type == type; });
}

bool Access::conflicts_with(const Access& other) const {
    const auto clash = [](const Claim& a, const Claim& b) {
        return a.domain == b.domain && a.type == b.type && (a.writes || b.writes);
    };
    return exclusive_ || other.exclusive_ ||
           std::ranges::find_first_of(claims_, other.claims_, clash) != claims_.end();
}

Result<> check_parameters(const System& system) {
    if (system.hooks.empty())
        return fail("system '{}' has no hook; give it a public `process` that is neither "
                    "overloaded nor a template",
                    system.name);
    if (system.interval > 0 && (!is_simulated(system.stage) || system.stage == Stage::startup))
        return fail("system '{}' is in Stage::{}, where `every` has no meaning", system.name,
                    stage_name(system.stage));
    if (system.passive() && (system.interval > 0 || system.parallel))
        return fail("system '{}' only reacts, so `every` and `parallel` have no meaning for it",
                    system.name);
    for (const Hook& hook : system.hooks)
        if (const Result<> checked = check_hook(system, hook); !checked)
            return fail("system '{}' {}", system.name, checked.error().message);
    return {};
}

}  // namespace loam::detail
