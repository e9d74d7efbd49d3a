#include "event_readers.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

bool will_read(const System& system, const Hook& hook) {
    return system.live() && system.stage != Stage::startup && hook.kind > HookKind::init &&
           hook.kind != HookKind::destroy;
}

/// Whether the system's conditions decide if the hook runs.
bool is_conditional(const System& system, const Hook& hook) {
    return hook.kind == HookKind::reaction
               ? system.passive()
               : hook.kind >= HookKind::condition && hook.kind <= HookKind::end;
}

bool lacks_a_single(const Hook& hook) {
    return std::ranges::any_of(hook.arguments, [&](const Argument& argument) {
        return argument.kind == ArgumentKind::single &&
               QueryView{.query = argument.query, .since = hook.checkpoint}.count_up_to(1) == 0;
    });
}

std::size_t events_sent(const Argument& reader) {
    return static_cast<const AnyArray*>(reader.target)->size();
}

template <class Visit>
void for_each_reader(System& system, const Visit& visit) {
    for (Hook& hook : system.hooks)
        for (Argument& argument : hook.arguments)
            if (argument.kind == ArgumentKind::event_reader) visit(hook, argument);
}

}  // namespace

void EventReaders::begin_step() {
    for (System& system : systems_) {
        system.held_back = false;
        for (Hook& hook : system.hooks) hook.skipped = false;
    }
}

void EventReaders::skip(System& system, Hook& hook) {
    hook.skipped = true;
    drop_unread(system, hook);
}

void EventReaders::drop_unread(System& system, const Hook& skipped) {
    for_each_reader(system, [&](const Hook& hook, Argument& reader) {
        const bool affected = &hook == &skipped ||
                              (skipped.kind == HookKind::condition && is_conditional(system, hook));
        if (!affected || !will_read(system, hook) || reader.end_event == events_sent(reader))
            return;
        reader.end_event = events_sent(reader);
        any_dropped_ = true;
    });
}

// Half of them at a time, since dropping any moves all the others.
void EventReaders::limit_backlog(System& system, Argument& reader) {
    if (events_sent(reader) - reader.end_event <= 2 * backlog) return;
    reader.end_event = events_sent(reader) - backlog;
    any_dropped_ = true;
    if (!std::exchange(system.warned_of_backlog, true))
        log_warning("more than {} events of {} wait for the system '{}', so the oldest are "
                    "dropped; disable it while it is not to hear of them",
                    2 * backlog, reader.event->name, system.name);
}

void EventReaders::end_step() {
    if (std::ranges::all_of(store_.channels, [](const auto& each) { return each->size() == 0; }))
        return;
    for (System& system : systems_) {
        // What was sent after its turn may be meant for the entity that has come since.
        for (const Hook& hook : system.hooks)
            if (hook.skipped && lacks_a_single(hook)) drop_unread(system, hook);
        for_each_reader(system, [&](const Hook& hook, Argument& reader) {
            if (!will_read(system, hook)) {
                reader.end_event = events_sent(reader);
            } else if (system.held_back || hook.kind == HookKind::reaction) {
                limit_backlog(system, reader);
            }
        });
    }
    for (const std::unique_ptr<AnyArray>& channel : store_.channels)
        if (channel->size() > 0) remove_read_events(*channel);
}

void EventReaders::remove_read_events(AnyArray& channel) {
    const auto for_each_cursor = [&](const auto& visit) {
        for (System& system : systems_)
            for_each_reader(system, [&](const Hook& /*hook*/, Argument& reader) {
                if (reader.target == &channel) visit(reader.end_event);
            });
    };
    std::size_t read_by_all = channel.size();
    for_each_cursor([&](std::size_t cursor) { read_by_all = std::min(read_by_all, cursor); });
    for_each_cursor([&](std::size_t& cursor) { cursor -= read_by_all; });
    channel.remove_first(read_by_all);
}

}  // namespace loam::detail
