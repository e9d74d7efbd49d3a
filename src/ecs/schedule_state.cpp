#include "schedule_state.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

struct NoFields {};

/// What is saved of a system besides its switches and order.
bool keeps_state(const System& system) {
    return is_simulated(system.stage) || system.stage == Stage::bot;
}

const TypeInfo& type_of_fields(const System& system) {
    const TypeInfo* const type = system.object.type();
    return type != nullptr && !type->is_transient && keeps_state(system)
               ? *type
               : type_slot<NoFields>.get();
}

bool reads_events(const Argument& argument) {
    return argument.kind == ArgumentKind::event_reader;
}

void write_hook(const Hook& hook, const StateWriter& out) {
    if (!out.hashing) out.bytes.write_count(hook.checkpoint);
    out.bytes.write_count(
        static_cast<std::size_t>(std::ranges::count_if(hook.arguments, reads_events)));
    for (const Argument& argument : hook.arguments) {
        if (!reads_events(argument)) continue;
        out.bytes.write(argument.event->id);
        out.bytes.write_count(argument.end_event);
    }
}

void read_hook(Hook* hook, BinaryReader& reader) {
    const Epoch checkpoint = reader.read_count();
    if (hook != nullptr) hook->checkpoint = checkpoint;
    for (std::size_t left = reader.read_length(); left > 0; --left) {
        const auto event = reader.read<std::uint64_t>();
        const std::uint64_t cursor = reader.read_count();
        if (hook == nullptr) continue;
        for (Argument& argument : hook->arguments)
            if (reads_events(argument) && argument.event->id == event)
                argument.end_event = static_cast<std::size_t>(std::min<std::uint64_t>(
                    cursor, static_cast<const AnyArray*>(argument.target)->size()));
    }
}

void write_system(const System& system, const StateWriter& out) {
    out.bytes.write_text(system.name);
    out.bytes.write(system.enabled);
    out.bytes.write(system.removed);
    out.bytes.write(system.order);
    out.bytes.write(system.waited);
    out.bytes.write(keeps_state(system) ? system.random : Random());

    out.bytes.write_count(keeps_state(system) ? system.hooks.size() : 0);
    if (keeps_state(system))
        for (const Hook& hook : system.hooks) write_hook(hook, out);

    const TypeInfo& fields = type_of_fields(system);
    out.write_type(fields);
    out.bytes.write_values(fields, system.object.value(), 1);
}

/// With a null system, which the program no longer has, it only reads past the data.
void read_system(std::string_view name, System* system, BinaryReader& reader,
                 FunctionRef<const TypeInfo*(const TypeInfo&)> read_type) {
    const auto enabled = reader.read<bool>();
    const auto removed = reader.read<bool>();
    const auto order = reader.read<int>();
    const auto waited = reader.read<std::int64_t>();
    const auto random = reader.read<Random>();
    if (system != nullptr) {
        system->enabled = enabled;
        system->removed = removed;
        system->runner.set_order(*system, order);
        system->waited = std::clamp<std::int64_t>(waited, 0, system->interval);
        if (keeps_state(*system)) system->random = random;
    }

    const std::size_t hooks = reader.read_length();
    for (std::size_t i = 0; i < hooks; ++i)
        read_hook(system != nullptr && i < system->hooks.size() ? &system->hooks[i] : nullptr,
                  reader);

    const TypeInfo& fields =
        system != nullptr ? type_of_fields(*system) : type_slot<NoFields>.get();
    const TypeInfo* const stored = read_type(fields);
    if (stored == nullptr) return;
    if (system == nullptr && !stored->fields.empty())
        log_warning("the saved system {} is dropped, since the scene has none of that name; if it "
                    "was renamed, say so in describe_past",
                    name);
    reader.read_values(*stored, fields, system != nullptr ? system->object.value() : nullptr, 1);
}

}  // namespace

void write_systems(const std::deque<System>& systems, const StateWriter& out) {
    const auto wanted = [&](const System& system) {
        return !out.hashing || is_simulated(system.stage);
    };
    out.bytes.write_count(static_cast<std::size_t>(std::ranges::count_if(systems, wanted)));
    for (const System& system : systems)
        if (wanted(system)) write_system(system, out);
}

std::uint64_t hash_system(const System& system) {
    return hash_state([&](const StateWriter& out) { write_system(system, out); });
}

void read_systems(Runner& runner, BinaryReader& reader,
                  FunctionRef<const TypeInfo*(const TypeInfo&)> read_type) {
    std::deque<System>& systems = runner.systems();
    for (System& system : systems) {
        for (Hook& hook : system.hooks) {
            hook.checkpoint = 0;
            for (Argument& argument : hook.arguments) argument.end_event = 0;
        }
    }
    for (std::size_t left = reader.read_length(); left > 0 && reader.ok(); --left) {
        const std::string_view name = reader.read_text();
        auto system = std::ranges::find(systems, name, &System::name);
        if (system == systems.end())
            system = std::ranges::find_if(systems, [&](const System& each) {
                return each.object.type() != nullptr && each.object.type()->was_called(name);
            });
        read_system(name, system != systems.end() ? &*system : nullptr, reader, read_type);
    }
}

}  // namespace loam::detail
