#include "caller.hpp"

#include <loam/core/jobs.hpp>

#include <algorithm>
#include <atomic>

namespace loam::detail {
namespace {

using enum ArgumentKind;

bool takes(const Hook& hook, ArgumentKind kind) {
    return std::ranges::count(hook.arguments, kind, &Argument::kind) > 0;
}

/// These can happen at any moment, even between ticks, where no command may be left waiting.
bool runs_out_of_turn(const Hook& hook) {
    return hook.kind == HookKind::reaction || hook.kind == HookKind::destroy;
}

/// Whether structural changes must wait for the hook to return. Only a hook that asked for the
/// World expects its references to end, and not even that one for the rows that it was called with.
bool holds_rows(const Hook& hook) {
    return hook.kind == HookKind::reaction || takes(hook, single) || takes(hook, each) ||
           takes(hook, chunk) || (takes(hook, query) && !takes(hook, world));
}

/// A parameter cannot tell where its type is only declared, but the service that it would get can.
bool is_for_drawing(const Argument& argument, const Services* services) {
    return argument.for_drawing || (argument.key != nullptr && services != nullptr &&
                                    services->is_for_drawing(*argument.key));
}

void open_event_windows(Hook& hook) {
    for (Argument& argument : hook.arguments)
        if (argument.kind == event_reader)
            argument.first_event = std::exchange(
                argument.end_event, static_cast<const AnyArray*>(argument.target)->size());
}

}  // namespace

Result<> Caller::bind(System& system) {
    for (Hook& hook : system.hooks) {
        for (Argument& argument : hook.arguments) {
            if (is_simulated(system.stage) && is_for_drawing(argument, options_.services))
                return fail(
                    "system '{}' takes {}, which no tick may use; add it with .in(Stage::draw)",
                    system.name, argument.key->name());
            if (argument.matcher != nullptr) {
                argument.query = &editor_.query(argument.matcher);
                for (const TypeInfo* type : argument.query->watched_types())
                    editor_.store().watch(*type);
            }
            if (argument.unscaled_key != nullptr && system.unscaled)
                argument.key = argument.unscaled_key;
            if (argument.event != nullptr)
                argument.target = &editor_.store().channel_for(*argument.event);
            if (argument.kind == world || argument.kind == event_writer) argument.target = &world_;
            if (argument.kind == schedule) argument.target = &schedule_;
        }
    }
    return {};
}

Result<void*> Caller::find_object(const System& system, const Argument& argument) const {
    const TypeKey& key = *argument.key;
    const auto as_state = [&](Any& state) -> Result<void*> {
        const bool may_write = is_simulated(system.stage) ||
                               (system.stage == Stage::restore && state.type()->is_transient);
        if (may_write || !argument.writes) return state.value();
        return fail("system '{}' is in Stage::{}, which only reads the state; take a const {}&",
                    system.name, stage_name(system.stage), key.name());
    };

    if (Resource* const resource = editor_.store().find_resource(key))
        return as_state(resource->value);
    if (options_.services != nullptr) {
        if (void* const service = options_.services->find(key, argument.writes)) return service;
        if (options_.services->find(key, false) != nullptr)
            return fail("system '{}' cannot write to the service {}; take it as const", system.name,
                        key.name());
    }
    for (System& other : systems_) {
        if (other.key != &key || other.object.type() == nullptr || other.removed) continue;
        if (is_simulated(other.stage)) return as_state(other.object);
        if (other.stage == system.stage) return other.object.value();
        return fail("system '{}' cannot use {}, whose fields are not state", system.name,
                    key.name());
    }
    if (argument.kind == optional_object) return nullptr;
    if (!argument.provided_by.empty())
        return fail("system '{}' needs {}; add {}", system.name, key.name(), argument.provided_by);
    return fail(
        "system '{}' needs {}, but there is no such resource, service or system; insert it when "
        "the scene is set up, or take a pointer, or for a component a Single or a Query",
        system.name, key.name());
}

bool Caller::resolve(const System& system, Hook& hook) {
    for (Argument& argument : hook.arguments) {
        if (argument.key == nullptr) continue;
        const Result<void*> found = find_object(system, argument);
        if (!found) {
            report(found.error());
            return false;
        }
        argument.target = *found;
    }
    return true;
}

bool Caller::has_singles(const System& system, const Hook& hook, const Call& call) {
    return std::ranges::all_of(hook.arguments, [&](const Argument& argument) {
        if (argument.kind != single) return true;
        const QueryView view = call.view_of(argument);
        const std::size_t count = view.count_up_to(2);
        if (count > 1)
            report({format_text(
                "system '{}' takes a Single, but {} entities match it; narrow it, or take a Query",
                system.name, view.count_up_to(~std::size_t{0}))});
        return count == 1;
    });
}

bool Caller::call(System& system, Hook& hook, const CallContext& context) {
    // Outside a tick the current epoch is still open: later writes will carry it too.
    Checkpoint checkpoint{hook.checkpoint,
                          context.now != nullptr ? *context.now : editor_.store().epoch - 1};
    const Call call{
        .object = hook.kind == HookKind::construct ? &system.object : system.object.value(),
        .view = {.guarded = context.exclusive ? &world_ : nullptr,
                 .since = checkpoint.since,
                 .now = context.now,
                 .visited = &system.visited},
        .commands = runs_out_of_turn(hook) ? &editor_.postponed() : &system.commands.current(),
        .random = &system.random,
        .checkpoint = &checkpoint,
        .entity = context.entity,
        .event = context.event};
    if (!resolve(system, hook)) return false;
    if (!has_singles(system, hook, call)) {
        readers_.skip(system, hook);
        return false;
    }
    open_event_windows(hook);

    const LoopGuard guard(context.exclusive && holds_rows(hook) ? &world_ : nullptr);
    bool outcome = true;
    if (system.parallel && hook.kind == HookKind::process) {
        call_in_pieces(system, hook, call);
    } else {
        outcome = hook.invoke(call, hook.arguments.data());
    }
    hook.checkpoint = checkpoint.next;
    // The end of a loop applies what was put off, even in a hook that had none of its own.
    const LoopGuard apply_postponed(runs_out_of_turn(hook) ? &world_ : nullptr);
    return outcome;
}

// One thread takes the same pieces as many, so commands and random numbers come out the same.
void Caller::call_in_pieces(System& system, const Hook& hook, const Call& whole) {
    std::ranges::find_if(hook.arguments, &Argument::loops)->query->split(system.pieces);
    const std::size_t first_buffer = system.commands.fork(system.pieces.size());
    const std::uint64_t seed = system.random.bits();
    std::atomic<std::size_t> total{0};

    const auto call_piece = [&](std::size_t index) {
        Random random(seed + index);
        std::size_t visited = 0;
        Call call = whole;
        call.view.guarded = nullptr;
        call.view.visited = &visited;
        call.piece = system.pieces[index];
        call.commands = &system.commands[first_buffer + index];
        call.random = &random;
        hook.invoke(call, hook.arguments.data());
        total.fetch_add(visited, std::memory_order_relaxed);
    };
    if (options_.jobs != nullptr) {
        options_.jobs->run(system.pieces.size(), call_piece);
    } else {
        for (std::size_t index = 0; index < system.pieces.size(); ++index) call_piece(index);
    }
    system.visited += total;
}

void Caller::report(Error fault) {
    const std::scoped_lock lock(fault_mutex_);
    if (fault_) fault_ = fail(std::move(fault));
}

Result<> Caller::take_fault() {
    return std::exchange(fault_, {});
}

}  // namespace loam::detail
