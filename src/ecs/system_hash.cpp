#include "system_hash.hpp"

#include "cached_query.hpp"
#include "schedule_state.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

/// Of the types that its parameters write. With no name, this tells which system was switched.
std::uint64_t hash_outputs(const System& system, const Store& store) {
    std::uint64_t sum = 0;
    const auto add = [&](const TypeInfo* type) {
        if (type != nullptr && !type->is_transient) sum += type->id;
    };
    for (const Hook& hook : system.hooks) {
        for (const Argument& argument : hook.arguments) {
            if (argument.query != nullptr)
                for (const Matcher::Fetch& fetch : argument.query->matcher().fetches)
                    if (fetch.use != Use::read) add(fetch.type);
            if (!argument.writes) continue;
            add(argument.event);
            if (argument.key == nullptr) continue;
            if (const Resource* const resource = store.find_resource(*argument.key))
                add(resource->value.type());
        }
    }
    return sum;
}

/// A parallel system draws from its stream whether or not it can see that.
bool takes_random(const System& system) {
    return std::ranges::any_of(system.hooks, [](const Hook& hook) {
        return std::ranges::count(hook.arguments, ArgumentKind::random, &Argument::kind) > 0;
    });
}

/// Counted from the channel's end, since other readers decide where it begins.
void write_unread_events(const System& system, BinaryWriter& out) {
    for (const Hook& hook : system.hooks) {
        for (const Argument& argument : hook.arguments) {
            if (argument.kind != ArgumentKind::event_reader) continue;
            const std::size_t sent = static_cast<const AnyArray*>(argument.target)->size();
            if (argument.end_event == sent) continue;
            out.write(hook.kind);
            out.write(argument.event->id);
            out.write_count(sent - argument.end_event);
        }
    }
}

}  // namespace

std::optional<std::uint64_t> hash_system(const System& system, const Store& store) {
    if (!is_simulated(system.stage) || !system.runner.started()) return std::nullopt;
    SystemChanges changes = SystemChanges::between(system.declared, system);
    if (!takes_random(system)) changes.random.reset();
    const bool switched = changes.has_switch_or_order();
    const TypeInfo& fields = type_of_fields(system);

    bool holds_state = false;
    const std::uint64_t hash = hash_state([&](const StateWriter& out) {
        if (switched || changes.random || changes.waited != 0) out.bytes.write(changes);
        if (switched) out.bytes.write(hash_outputs(system, store));
        write_unread_events(system, out.bytes);
        if (!fields.is_marker) out.bytes.write_values(fields, system.object.value(), 1);
        holds_state = !out.bytes.bytes().empty();
    });
    return holds_state ? std::optional(hash) : std::nullopt;
}

}  // namespace loam::detail
