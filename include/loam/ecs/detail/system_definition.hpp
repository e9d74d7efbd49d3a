#pragma once

// Turns a function, a lambda or a struct into the one untyped record that a schedule runs.

#include <loam/ecs/detail/parameters.hpp>
#include <loam/ecs/detail/signature.hpp>

namespace loam::detail {

enum class HookKind : std::uint8_t {
    construct,
    init,
    condition,
    begin,
    process,
    late_process,
    end,
    destroy,
    reaction,  ///< Has an OnAdded, OnRemoved or OnEvent parameter.
};

struct Hook {
    using Invoke = bool (*)(const Call& call, const Argument* arguments);

    Hook(HookKind kind, Invoke invoke, std::initializer_list<Argument> arguments);

    HookKind kind;
    Invoke invoke;
    std::vector<Argument> arguments;
    bool writes_fields = false;
    bool skipped = false;  ///< In this step, for want of a Single.
    Epoch checkpoint = 0;
};

/// A system by its type, or else a system or a set by its name.
struct SystemId {
    const TypeKey* key = nullptr;
    std::string name{};
};

struct SystemDefinition {
    SystemDefinition(const TypeKey& key, Any object);
    SystemDefinition(SystemDefinition&& other) noexcept;
    ~SystemDefinition();
    void add(Hook hook);

    const TypeKey* key;
    Any object;  ///< Empty for a function, and for a struct that is yet to be constructed.
    std::vector<Hook> hooks;
};

/// Gives a function a type of its own, and so a key and a name.
template <auto Function>
struct FunctionSystem {};

/// A lambda's captures are constants of the scene, not state.
template <class Lambda>
struct LambdaSystem {
    static constexpr bool transient = true;
    Lambda lambda;
};

template <class P>
concept Loops = requires { Parameter<P>::loops; };

/// A loop's current item for the parameter that loops, and its one value for any other.
template <class P, class Value, class Item>
decltype(auto) value_or_item(Value& value, const Item& item) {
    if constexpr (Loops<P>) {
        return item;
    } else {
        return value;
    }
}

template <class Target, class... P, std::size_t... I>
bool invoke(const Call& call, [[maybe_unused]] const Argument* arguments,
            std::index_sequence<I...>) {
    if constexpr ((Loops<P> || ...)) {
        constexpr std::size_t looping = ((Loops<P> ? I : 0) + ...);
        using Loop = Parameter<std::tuple_element_t<looping, std::tuple<P...>>>;
        [&](auto&&... values) {
            const QueryView view = call.view_of(arguments[looping]);
            Cursor cursor = call.piece;
            typename Loop::Columns columns{};
            for (Run run; (run = view.next(cursor, columns.data())).size > 0;)
                Loop::visit(columns, run, [&](const auto& item) {
                    Target::call(call.object, value_or_item<P>(values, item)...);
                });
        }(Parameter<P>::get(call, arguments[I])...);
        return true;
    } else if constexpr (std::is_void_v<decltype(Target::call(call.object,
                                                              std::declval<P>()...))>) {
        Target::call(call.object, Parameter<P>::get(call, arguments[I])...);
        return true;
    } else {
        return Target::call(call.object, Parameter<P>::get(call, arguments[I])...);
    }
}

template <HookKind Kind, class Target, class Return, class... P>
Hook make_hook(Return (* /*signature*/)(P...)) {
    static_assert((Injectable<P> && ...),
                  "A system takes resources, services, Commands and Random by "
                  "reference; see loam/ecs/system.hpp for its parameters.");
    static_assert(
        (int{Loops<P>} + ... + 0) <= (Kind == HookKind::condition ? 0 : 1),
        "A system can have one Each or Chunk parameter, and a condition none. Use Query.");
    static_assert(
        std::is_same_v<Return, std::conditional_t<Kind == HookKind::condition, bool, void>>,
        "A system returns void, and a condition bool.");
    return {Kind,
            [](const Call& call, const Argument* arguments) {
                return invoke<Target, P...>(call, arguments, std::index_sequence_for<P...>{});
            },
            {Parameter<P>::declare()...}};
}

template <class Function>
inline constexpr bool is_mutating_member = false;
template <class Return, class Struct, bool Noexcept, class... P>
inline constexpr bool is_mutating_member<Return (Struct::*)(P...) noexcept(Noexcept)> = true;

/// Calls a function that is known at compile time, so that it can be inlined into a loop.
template <auto Function, class Struct>
struct FunctionTarget {
    template <class... Value>
    static auto call([[maybe_unused]] void* object, Value&&... values) {
        if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
            return (static_cast<Struct*>(object)->*Function)(std::forward<Value>(values)...);
        } else {
            return Function(std::forward<Value>(values)...);
        }
    }
};

template <class Lambda>
struct LambdaTarget {
    template <class... Value>
    static void call(void* object, Value&&... values) {
        static_assert(std::is_invocable_v<const Lambda&, Value...>,
                      "What a mutable lambda remembers is not saved. Use a struct with fields.");
        static_cast<const LambdaSystem<Lambda>*>(object)->lambda(std::forward<Value>(values)...);
    }
};

/// Its object is the Any that is to hold the struct.
template <class Struct>
struct ConstructorTarget {
    template <class... Value>
    static void call(void* holder, Value&&... values) {
        *static_cast<Any*>(holder) = Any::of(Struct(std::forward<Value>(values)...));
    }
};

template <HookKind Kind, auto Function, class Struct = void>
Hook function_hook() {
    if constexpr (std::is_class_v<decltype(Function)>) {
        return function_hook<Kind, +Function>();
    } else {
        Hook hook =
            make_hook<Kind, FunctionTarget<Function, Struct>>(decltype(signature_of(Function)){});
        hook.writes_fields = is_mutating_member<decltype(Function)> && !std::is_empty_v<Struct>;
        return hook;
    }
}

template <auto Function>
SystemDefinition define_function() {
    static_assert(!std::is_class_v<decltype(Function)>,
                  "A lambda has no name of its own. Write add_system(\"name\", lambda).");
    SystemDefinition system(type_key<FunctionSystem<Function>>, {});
    system.add(function_hook<HookKind::process, Function>());
    return system;
}

template <class Lambda>
SystemDefinition define_lambda(Lambda lambda) {
    SystemDefinition system(type_key<Lambda>, Any::of(LambdaSystem<Lambda>{std::move(lambda)}));
    system.add(make_hook<HookKind::process, LambdaTarget<Lambda>>(
        decltype(signature_of(&Lambda::operator())){}));
    return system;
}

template <class S>
SystemDefinition define_struct(Any object) {
    using enum HookKind;
    SystemDefinition system(type_key<S>, std::move(object));
    // clang-format off
    if constexpr (requires { &S::init; }) system.add(function_hook<init, &S::init, S>());
    if constexpr (requires { &S::should_run; }) system.add(function_hook<condition, &S::should_run, S>());
    if constexpr (requires { &S::begin; }) system.add(function_hook<begin, &S::begin, S>());
    if constexpr (requires { &S::process; }) system.add(function_hook<process, &S::process, S>());
    if constexpr (requires { &S::play; }) system.add(function_hook<process, &S::play, S>());
    if constexpr (requires { &S::late_process; }) system.add(function_hook<late_process, &S::late_process, S>());
    if constexpr (requires { &S::end; }) system.add(function_hook<end, &S::end, S>());
    if constexpr (requires { &S::destroy; }) system.add(function_hook<destroy, &S::destroy, S>());
    if constexpr (requires { &S::on_added; }) system.add(function_hook<reaction, &S::on_added, S>());
    if constexpr (requires { &S::on_removed; }) system.add(function_hook<reaction, &S::on_removed, S>());
    if constexpr (requires { &S::on_event; }) system.add(function_hook<reaction, &S::on_event, S>());
    // clang-format on
    return system;
}

template <class Struct, class... P>
SystemDefinition define_constructed(Struct (* /*constructor*/)(P...)) {
    SystemDefinition system = define_struct<Struct>({});
    system.add(make_hook<HookKind::construct, ConstructorTarget<Struct>>(
        static_cast<void (*)(P...)>(nullptr)));
    return system;
}

}  // namespace loam::detail
