#include "schedule_state.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/detail/version_1.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

struct NoFields {
    static constexpr std::string_view saved_name = "loam::NoFields";
    static constexpr std::string_view first_saved_name = "loam::detail::NoFields";
};

/// What is saved of a system besides its switches and order.
bool keeps_state(const System& system) {
    return is_simulated(system.stage) || system.stage == Stage::bot;
}

template <class T>
std::optional<T> if_changed(const T& declared, const T& now) {
    return now != declared ? std::optional(now) : std::nullopt;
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

void apply_changes(const SystemChanges& changes, System& system) {
    const SystemControls controls = changes.applied_to(system.declared);
    system.enabled = controls.enabled;
    system.removed = controls.removed;
    system.runner.set_order(system, controls.order);
    system.waited = std::clamp<std::int64_t>(controls.waited, 0, system.interval);
    if (keeps_state(system)) system.random = controls.random;
}

/// With a null system, which the program no longer has, it only reads past the data. False if no
/// fields were stored.
bool read_hooks_and_fields(System* system, BinaryReader& reader, TypeSource read_type) {
    const std::size_t hooks = reader.read_length();
    for (std::size_t i = 0; i < hooks; ++i)
        read_hook(system != nullptr && i < system->hooks.size() ? &system->hooks[i] : nullptr,
                  reader);

    const TypeInfo& fields =
        system != nullptr ? type_of_fields(*system) : type_slot<NoFields>.get();
    const TypeInfo* const stored = read_type(fields);
    if (stored == nullptr) return false;
    reader.read_values(*stored, fields, system != nullptr ? system->object.value() : nullptr, 1);
    return !stored->fields.empty();
}

}  // namespace

SystemChanges SystemChanges::between(const SystemControls& declared, const SystemControls& now) {
    return {if_changed(declared.enabled, now.enabled), if_changed(declared.removed, now.removed),
            if_changed(declared.order, now.order), if_changed(declared.random, now.random),
            now.waited};
}

SystemControls SystemChanges::applied_to(const SystemControls& declared) const {
    return {enabled.value_or(declared.enabled), removed.value_or(declared.removed),
            order.value_or(declared.order), waited, random.value_or(declared.random)};
}

const TypeInfo& type_of_fields(const System& system) {
    const TypeInfo* const type = system.object.type();
    return type != nullptr && !type->is_transient && keeps_state(system)
               ? *type
               : type_slot<NoFields>.get();
}

System* find_stored_system(std::deque<System>& systems, std::string_view name) {
    auto found = std::ranges::find(systems, name, &System::name);
    if (found == systems.end())
        found = std::ranges::find_if(systems, [&](const System& each) {
            return each.name == Version1::name_today(name) ||
                   (each.object.type() != nullptr && each.object.type()->was_called(name));
        });
    return found != systems.end() ? &*found : nullptr;
}

void write_hooks(const System& system, const StateWriter& out) {
    out.bytes.write_count(keeps_state(system) ? system.hooks.size() : 0);
    if (keeps_state(system))
        for (const Hook& hook : system.hooks) write_hook(hook, out);
}

void write_systems(const std::deque<System>& systems, const StateWriter& out) {
    out.bytes.write_count(systems.size());
    for (const System& system : systems) {
        SystemChanges changes = SystemChanges::between(system.declared, system);
        if (!keeps_state(system)) changes.random.reset();
        out.bytes.write_text(system.name);
        out.bytes.write(changes);
        write_hooks(system, out);
        const TypeInfo& fields = type_of_fields(system);
        out.write_type(fields);
        out.bytes.write_values(fields, system.object.value(), 1);
    }
}

void read_systems(Runner& runner, BinaryReader& reader, TypeSource read_type, Renamings renamed) {
    read_systems(
        runner, reader, read_type,
        [&](std::string_view, const System*) { return reader.read<SystemChanges>(); }, renamed);
}

void read_systems(Runner& runner, BinaryReader& reader, TypeSource read_type,
                  ChangesSource read_changes, Renamings renamed) {
    std::deque<System>& systems = runner.systems();
    for (System& system : systems) {
        for (Hook& hook : system.hooks) {
            hook.checkpoint = 0;
            for (Argument& argument : hook.arguments) argument.end_event = 0;
        }
    }
    for (std::size_t left = reader.read_length(); left > 0 && reader.ok(); --left) {
        std::string_view name = reader.read_text();
        for (const auto& [was, now] : renamed)
            if (name == was) name = now;
        System* const system = find_stored_system(systems, name);
        const SystemChanges changes = read_changes(name, system);
        if (system != nullptr) apply_changes(changes, *system);
        const bool had_fields = read_hooks_and_fields(system, reader, read_type);
        if (system == nullptr && (had_fields || changes.has_switch_or_order()))
            log_warning("the saved system {} is dropped, since the scene has none of that name; if "
                        "it was renamed, give it that name with .named, or say so in describe_past",
                        name);
    }
}

}  // namespace loam::detail
