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

template <class Target, class Indices, class... P>
struct Invoker;

template <class Target, std::size_t... I, class... P>
struct Invoker<Target, std::index_sequence<I...>, P...> {
    static bool invoke(const Call& call, [[maybe_unused]] const Argument* arguments) {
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
};

/// What is wrong with a parameter, and the cure, to follow the system's name.
template <class P>
constexpr std::string complaint_about_parameter() {
    using T = std::remove_cvref_t<P>;
    const std::string type = spelled<T>();
    if (Injectable<P>) return {};
    if (Injectable<T>) return " takes " + type + " by reference. It is a view: take it by value.";
    if (std::is_arithmetic_v<T>)
        return " takes a " + type + ", which nothing provides. Keep numbers in a resource or in " +
               "the fields of a system's struct; the length of a step is Time::dt.";
    if (std::is_same_v<T, Entity>)
        return " takes an Entity, but not which. Take Each<Entity, ...> or Single<Entity, ...>.";
    return " takes " + type + " by value. Take a resource, a service or Commands by reference, " +
           "as `" + type + "&`, and components through Query, Single or Each.";
}

template <HookKind Kind, class Target, class Return, class... P>
Hook make_hook(Return (* /*signature*/)(P...)) {
    constexpr bool is_condition = Kind == HookKind::condition;
    if constexpr (!(Injectable<P> && ...)) {
        compile_error([] {
            std::string complaint;
            static_cast<void>(((complaint = complaint_about_parameter<P>()).empty() && ...));
            return Target::name() + complaint;
        });
    } else if constexpr ((int{Loops<P>} + ... + 0) > (is_condition ? 0 : 1)) {
        compile_error([] {
            return Target::name() + " has too many Each or Chunk parameters: a system can have " +
                   "one, and a condition none. Use Query.";
        });
    } else if constexpr (!std::is_same_v<Return, std::conditional_t<is_condition, bool, void>>) {
        compile_error([] {
            return Target::name() + " returns " + spelled<Return>() + ". Make it return " +
                   (is_condition ? "bool, as a condition does." : "void, as a system does.");
        });
    } else {
        return {Kind,
                &Invoker<Target, std::index_sequence_for<P...>, P...>::invoke,
                {Parameter<P>::declare()...}};
    }
    return {Kind, nullptr, {}};
}

template <class Function>
inline constexpr bool is_mutating_member = false;
template <class Return, class Struct, bool Noexcept, class... P>
inline constexpr bool is_mutating_member<Return (Struct::*)(P...) noexcept(Noexcept)> = true;

/// Calls a function that is known at compile time, so that it can be inlined into a loop.
template <auto Function, class Struct>
struct FunctionTarget {
    static constexpr std::string name() { return "The function " + spelled<Function>(); }

    template <class... Value>
    [[gnu::always_inline]] static auto call([[maybe_unused]] void* object, Value&&... values) {
        if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
            return (static_cast<Struct*>(object)->*Function)(std::forward<Value>(values)...);
        } else {
            return Function(std::forward<Value>(values)...);
        }
    }
};

template <class Lambda>
struct LambdaTarget {
    static constexpr std::string name() { return "The system " + spelled<Lambda>(); }

    template <class... Value>
    static void call(void* object, Value&&... values) {
        static_cast<const LambdaSystem<Lambda>*>(object)->lambda(std::forward<Value>(values)...);
    }
};

/// Its object is the Any that is to hold the struct.
template <class Struct>
struct ConstructorTarget {
    static constexpr std::string name() { return "The constructor of " + spelled<Struct>(); }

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
    SystemDefinition system(type_key<FunctionSystem<Function>>, {});
    if constexpr (std::is_class_v<decltype(Function)>)
        compile_error([] {
            return "The system " + spelled<decltype(Function)>() +
                   " has no name of its own. Write add_system(\"name\", lambda).";
        });
    else if constexpr (std::is_member_function_pointer_v<decltype(Function)>)
        compile_error([] {
            return spelled<Function>() + " is a member function. Call it `process`, and add its " +
                   "struct with add_system(Struct{}).";
        });
    else
        system.add(function_hook<HookKind::process, Function>());
    return system;
}

template <class Lambda>
SystemDefinition define_lambda(Lambda lambda) {
    SystemDefinition system(type_key<Lambda>, Any::of(LambdaSystem<Lambda>{std::move(lambda)}));
    if constexpr (!requires { &Lambda::operator(); })
        compile_error([] {
            return "The system " + spelled<Lambda>() + " must be a lambda without `auto` " +
                   "parameters. For a function, write add_system<function>().named(\"name\").";
        });
    else if constexpr (is_mutating_member<decltype(&Lambda::operator())>)
        compile_error([] {
            return "The system " + spelled<Lambda>() +
                   " is mutable, and what it remembers is not saved. Use a struct with fields.";
        });
    else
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

template <class Struct>
SystemDefinition define_given(Struct system) {
    if constexpr (!std::is_class_v<Struct> || requires { &Struct::operator(); })
        compile_error([] {
            return spelled<Struct>() + " is no struct with hooks such as `process`. Write " +
                   "add_system<function>(), or add_system(\"name\", lambda).";
        });
    else if constexpr (Transient<Struct>)
        compile_error([] {
            return "A restore gives a transient system its default value, so write add_system<" +
                   spelled<Struct>() + ">().";
        });
    else
        return define_struct<Struct>(Any::of(std::move(system)));
    return {type_key<Struct>, {}};
}

template <class Struct>
SystemDefinition define_default() {
    if constexpr (requires { Struct{}; })
        return define_struct<Struct>(Any::of(Struct{}));
    else
        compile_error([] {
            return spelled<Struct>() + " has no default constructor. Add one, or name its " +
                   "parameters, as in add_system<" + spelled<Struct>() + "(const Level&)>().";
        });
    return {type_key<Struct>, {}};
}

template <class Struct, class... P>
SystemDefinition define_constructed(Struct (* /*constructor*/)(P...)) {
    SystemDefinition system = define_struct<Struct>({});
    system.add(make_hook<HookKind::construct, ConstructorTarget<Struct>>(
        static_cast<void (*)(P...)>(nullptr)));
    return system;
}

}  // namespace loam::detail
