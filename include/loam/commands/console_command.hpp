#pragma once

// A command for the console and for `--exec`. Its function's parameters say what it takes:
//
//     {"give count metal", "fills the purse",
//      [](int count, std::optional<Metal> metal) { return Give{count, metal}; }}

#include <loam/ecs/services.hpp>
#include <loam/sim/input_frame.hpp>

#include <functional>
#include <tuple>

namespace loam {

class World;

/// What a command's function can take besides the words that were typed.
struct CommandContext {
    const World& world;
    InputFrame& next_input;  ///< A struct that the command returns is sent to it too.
    /// Objects of the program that commands take as `T&`. An App provides itself.
    const Services* services = nullptr;
};

namespace detail {

template <class Parameter, class Value = std::remove_reference_t<Parameter>>
concept ServiceParameter =
    std::is_lvalue_reference_v<Parameter> && std::is_class_v<Value> && !std::is_const_v<Value> &&
    !std::is_same_v<Value, InputFrame> && !std::is_same_v<Value, std::string>;

template <class Parameter>
concept ContextParameter = ServiceParameter<Parameter> || std::is_same_v<Parameter, const World&> ||
                           std::is_same_v<Parameter, InputFrame&>;

template <class Parameter, class Value = std::remove_cvref_t<Parameter>>
using Typed = std::conditional_t<std::is_same_v<Value, std::string_view>, std::string, Value>;

template <class Parameter>
void list_parameter(std::vector<const TypeInfo*>& typed, std::vector<const TypeKey*>& services) {
    if constexpr (std::is_same_v<Parameter, World&>) {
        compile_error([] {
            return "A command takes `const " + spelled<Parameter>() + "`. To change the state, " +
                   "return a struct and read it with an EventReader, so that a replay has it too.";
        });
    } else if constexpr (ServiceParameter<Parameter>) {
        services.push_back(&type_key<std::remove_reference_t<Parameter>>);
    } else if constexpr (!ContextParameter<Parameter>) {
        typed.push_back(&type_slot<Typed<Parameter>>.get());
    }
}

template <class Parameter>
auto& take_argument(const CommandContext& context, const Any*& next) {
    if constexpr (std::is_same_v<Parameter, const World&>) {
        return context.world;
    } else if constexpr (std::is_same_v<Parameter, InputFrame&>) {
        return context.next_input;
    } else if constexpr (ServiceParameter<Parameter>) {
        return *context.services->find<std::remove_reference_t<Parameter>>();
    } else {
        return *static_cast<const Typed<Parameter>*>((next++)->value());
    }
}

template <class Outcome>
Result<std::string> deliver(const Outcome& outcome, InputFrame& next_input) {
    if constexpr (std::is_convertible_v<Outcome, std::string_view>) {
        return std::string(outcome);
    } else if constexpr (requires { outcome.error().message; }) {
        if (!outcome) return fail(outcome.error());
        if constexpr (!std::is_same_v<Outcome, Result<>>) return deliver(*outcome, next_input);
    } else if constexpr (std::is_class_v<Outcome>) {
        next_input.send(outcome);
    } else {
        compile_error([] {
            return "A command cannot return " + spelled<Outcome>() + ". Return nothing, text to " +
                   "show, a struct to send to the next tick, or a Result of these.";
        });
    }
    return {};
}

}  // namespace detail

/// A command's name, its help and its function.
struct ConsoleCommand {
    using Suggester = std::function<std::vector<std::string>()>;

    /// `names` is the command's name, and then one for each typed parameter, for its usage.
    ///
    /// Text that the function returns is shown, and a struct is sent to the next tick. Either may
    /// be in a Result.
    template <class Function>
    ConsoleCommand(std::string_view names, std::string_view help, Function function,
                   Suggester suggester = {})
        : signature(names), description(help), suggestions(std::move(suggester)) {
        bind(std::move(function), static_cast<decltype(std::function{function})*>(nullptr));
    }

    std::string signature;
    std::string description;
    Suggester suggestions;                    ///< What Tab offers for a string parameter.
    std::vector<const TypeInfo*> parameters;  ///< Those that are typed.
    std::vector<const TypeKey*> services;     ///< Those that the context must provide.
    /// It takes one argument for each of `parameters`, and returns what to show.
    std::function<Result<std::string>(const CommandContext&, const Any* arguments)> run;

private:
    template <class Function, class Return, class... Parameter>
    void bind(Function function, std::function<Return(Parameter...)>* /*tag*/) {
        (detail::list_parameter<Parameter>(parameters, services), ...);
        run = [function](const CommandContext& context,
                         [[maybe_unused]] const Any* next) mutable -> Result<std::string> {
            // Unlike those of a call, the arguments in braces are evaluated in order.
            const std::tuple<decltype(detail::take_argument<Parameter>(context, next))...> given{
                detail::take_argument<Parameter>(context, next)...};
            if constexpr (std::is_void_v<Return>) {
                std::apply(function, given);
                return {};
            } else {
                return detail::deliver(std::apply(function, given), context.next_input);
            }
        };
    }
};

}  // namespace loam
