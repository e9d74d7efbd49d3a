#pragma once

// How a system's parameters get their values. A Parameter declares an Argument; the schedule checks
// and resolves that without knowing any types; then the Parameter casts the result.

#include <loam/core/random.hpp>
#include <loam/ecs/checkpoint.hpp>
#include <loam/ecs/commands.hpp>
#include <loam/ecs/events.hpp>

namespace loam {
class Schedule;
}

namespace loam::detail {

enum class ArgumentKind : std::uint8_t {
    query,
    single,
    each,
    chunk,
    on_added,
    on_removed,
    on_event,
    event_reader,
    event_writer,
    object,
    optional_object,
    world,
    schedule,
    commands,
    random,
    checkpoint,
};

struct Argument {
    ArgumentKind kind;
    bool writes = false;
    const TypeKey* key = nullptr;  ///< Of an object.
    const TypeKey* unscaled_key =
        nullptr;  ///< Of the object that unscaled systems get in its place.
    const TypeInfo* event = nullptr;
    MatcherSource matcher = nullptr;
    std::string_view provided_by{};  ///< What to write so that the object is there.
    bool for_drawing = false;

    // Filled in by the schedule.
    const CachedQuery* query = nullptr;
    void* target = nullptr;
    std::size_t first_event = 0;
    std::size_t end_event = 0;  ///< A reader's cursor, between runs.

    [[nodiscard]] bool loops() const {
        return kind == ArgumentKind::each || kind == ArgumentKind::chunk;
    }
    [[nodiscard]] bool triggers() const {
        return kind == ArgumentKind::on_added || kind == ArgumentKind::on_removed ||
               kind == ArgumentKind::on_event;
    }
};

/// What differs from one call of a hook to the next, and between the pieces of a parallel one.
struct Call {
    void* object = nullptr;
    QueryView view{};  ///< Lacks only the query.
    Cursor piece{};
    Commands* commands = nullptr;
    Random* random = nullptr;
    Checkpoint* checkpoint = nullptr;
    Entity entity{};
    const void* event = nullptr;

    [[nodiscard]] QueryView view_of(const Argument& argument) const {
        QueryView own = view;
        own.query = argument.query;
        return own;
    }
};

template <class P>
struct Parameter {};

template <class P>
concept Injectable = requires { Parameter<P>::declare(); };

template <class T>
Argument object_argument(ArgumentKind kind) {
    Argument argument{kind, !std::is_const_v<T>, &type_key<std::remove_const_t<T>>};
    if constexpr (requires { T::provided_by; }) argument.provided_by = T::provided_by;
    if constexpr (requires { T::for_drawing; }) argument.for_drawing = T::for_drawing;
    return argument;
}

template <class T>
struct Parameter<T&> {
    static Argument declare() { return object_argument<T>(ArgumentKind::object); }
    static T& get(const Call& /*call*/, const Argument& argument) {
        return *static_cast<T*>(argument.target);
    }
};

template <class T>
struct Parameter<T*> {
    static Argument declare() { return object_argument<T>(ArgumentKind::optional_object); }
    static T* get(const Call& /*call*/, const Argument& argument) {
        return static_cast<T*>(argument.target);
    }
};

template <class T, ArgumentKind Kind>
struct WholeParameter {
    static Argument declare() { return {Kind, !std::is_const_v<T>}; }
    static T& get(const Call& /*call*/, const Argument& argument) {
        return *static_cast<T*>(argument.target);
    }
};

template <class T, ArgumentKind Kind, T* Call::* Member>
struct OwnParameter {
    static Argument declare() { return {Kind}; }
    static T& get(const Call& call, const Argument& /*argument*/) { return *(call.*Member); }
};

// clang-format off
template <> struct Parameter<World&> : WholeParameter<World, ArgumentKind::world> {};
template <> struct Parameter<const World&> : WholeParameter<const World, ArgumentKind::world> {};
template <> struct Parameter<Schedule&> : WholeParameter<Schedule, ArgumentKind::schedule> {};
template <> struct Parameter<Commands&> : OwnParameter<Commands, ArgumentKind::commands, &Call::commands> {};
template <> struct Parameter<Random&> : OwnParameter<Random, ArgumentKind::random, &Call::random> {};
template <> struct Parameter<Checkpoint&> : OwnParameter<Checkpoint, ArgumentKind::checkpoint, &Call::checkpoint> {};
template <> struct Parameter<const Checkpoint&> : Parameter<Checkpoint&> {};
// clang-format on

template <ArgumentKind Kind, class... Term>
struct MatchingParameter {
    static Argument declare() { return {.kind = Kind, .matcher = &QueryKey<Term...>::value}; }
};

template <class... Term>
struct Parameter<Query<Term...>> : MatchingParameter<ArgumentKind::query, Term...> {
    static Query<Term...> get(const Call& call, const Argument& argument) {
        return Query<Term...>(call.view_of(argument));
    }
};

template <class... Term>
struct Parameter<Single<Term...>> : MatchingParameter<ArgumentKind::single, Term...> {
    static Single<Term...> get(const Call& call, const Argument& argument) {
        typename Shape<Term...>::Columns columns{};
        Cursor cursor;
        const Run run = call.view_of(argument).next(cursor, columns.data());
        return {columns, run.entities, 0};
    }
};

template <class View, ArgumentKind Kind, class... Term>
struct ObservedParameter : MatchingParameter<Kind, Term...> {
    static View get(const Call& call, const Argument& argument) {
        typename Shape<Term...>::Columns columns{};
        static_cast<void>(call.view_of(argument).fetch(call.entity, columns.data()));
        return {columns, &call.entity, 0};
    }
};

template <class... Term>
struct Parameter<OnAdded<Term...>>
    : ObservedParameter<OnAdded<Term...>, ArgumentKind::on_added, Term...> {};

template <class... Term>
struct Parameter<OnRemoved<Term...>>
    : ObservedParameter<OnRemoved<Term...>, ArgumentKind::on_removed, Term...> {};

/// The base of parameters that have the system called many times. Their `get` only holds the place.
template <ArgumentKind Kind, class... Term>
struct LoopParameter : MatchingParameter<Kind, Term...> {
    using Columns = typename Shape<Term...>::Columns;
    static constexpr bool loops = true;
    static LoopEnd get(const Call& /*call*/, const Argument& /*argument*/) { return {}; }
};

template <class... Term>
struct Parameter<Each<Term...>> : LoopParameter<ArgumentKind::each, Term...> {
    template <class Body>
    static void visit(const typename Shape<Term...>::Columns columns, Run run, const Body& body) {
        for (std::size_t i = 0; i < run.size; ++i) body(Each<Term...>(columns, run.entities, i));
    }
};

template <class... Term>
struct Parameter<Chunk<Term...>> : LoopParameter<ArgumentKind::chunk, Term...> {
    template <class Body>
    static void visit(const typename Shape<Term...>::Columns columns, Run run, const Body& body) {
        body(Chunk<Term...>(columns, run));
    }
};

template <class Event, ArgumentKind Kind>
struct EventParameter {
    static Argument declare() {
        return {.kind = Kind,
                .writes = Kind == ArgumentKind::event_writer,
                .event = &component_type<Event>()};
    }
};

template <class Event>
struct Parameter<EventReader<Event>> : EventParameter<Event, ArgumentKind::event_reader> {
    static EventReader<Event> get(const Call& /*call*/, const Argument& argument) {
        return {*static_cast<const AnyArray*>(argument.target), argument.first_event,
                argument.end_event};
    }
};

template <class Event>
struct Parameter<EventWriter<Event>> : EventParameter<Event, ArgumentKind::event_writer> {
    static EventWriter<Event> get(const Call& /*call*/, const Argument& argument) {
        return EventWriter<Event>(*static_cast<World*>(argument.target));
    }
};

template <class Event>
struct Parameter<OnEvent<Event>> : EventParameter<Event, ArgumentKind::on_event> {
    static OnEvent<Event> get(const Call& call, const Argument& /*argument*/) {
        return OnEvent<Event>(*static_cast<const Event*>(call.event));
    }
};

/// A view may be taken by const reference too, but by no other.
template <class T>
    requires Injectable<std::remove_const_t<T>>
struct Parameter<T&>
    : Parameter<std::conditional_t<std::is_const_v<T>, std::remove_const_t<T>, void>> {};

}  // namespace loam::detail
