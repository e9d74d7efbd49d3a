#pragma once

// Turns a query's terms into a run-time Matcher, and the raw pointers that come back into values.

#include <loam/ecs/detail/in_place.hpp>
#include <loam/ecs/detail/signature.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/ecs/terms.hpp>

#include <initializer_list>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace loam::detail {

enum class Use : std::uint8_t { read, write, write_untracked };

struct Matcher {
    enum class Test : std::uint8_t { has_any, has_none, changed, added };

    struct Clause {
        Test test;
        std::vector<const TypeInfo*> types;
    };

    struct Fetch {
        const TypeInfo* type;  ///< Null for the entity itself.
        Use use;
    };

    void add_clause(Test test, std::initializer_list<const TypeInfo*> types);
    void add_fetch(const TypeInfo* type, Use use, bool required);

    std::vector<Clause> clauses;  ///< All must hold.
    std::vector<Fetch> fetches;
    std::optional<std::string_view> name;
    bool includes_inactive = false;
};

template <class T>
T& element(void* column, std::size_t row) {
    if constexpr (std::is_empty_v<T>) {
        static std::remove_const_t<T> marker;
        return marker;
    } else {
        return static_cast<T*>(column)[row];
    }
}

template <class... Term>
struct TermList {};

template <class... Left, class... Right>
TermList<Left..., Right...> operator+(TermList<Left...>, TermList<Right...>);

template <class T>
struct TermTraits;

/// It is a component, const or not, and no other kind of term.
template <class T>
concept NamesComponent =
    std::is_same_v<typename TermTraits<std::remove_const_t<T>>::Component, std::remove_const_t<T>>;

/// The type of a component that a term names.
template <class T>
const TypeInfo* type_in_term() {
    if constexpr (NamesComponent<T>) {
        return &component_type<T>();
    } else {
        compile_error([] {
            return spelled<T>() + " cannot stand inside another query term. Name a plain " +
                   "component there, and put terms side by side: Query<A, With<B>, Without<C>>.";
        });
        return nullptr;
    }
}

/// `writing` is the use of a component that can be written.
template <class T>
void add_fetch_of(Matcher& matcher, Use writing, bool required) {
    if constexpr (ReadOnly<T> && !std::is_const_v<T>)
        compile_error([] {
            return "The world keeps an index of each " + spelled<T>() + ". Ask for `const " +
                   spelled<T>() + "`, and add a new value to change it.";
        });
    const bool reads = std::is_const_v<T> || std::is_empty_v<T>;
    matcher.add_fetch(type_in_term<T>(), reads ? Use::read : writing, required);
}

template <class T>
struct TermTraits {
    using Component = T;
    using Yielded = TermList<T>;
    static void add_to(Matcher& matcher) { add_fetch_of<T>(matcher, Use::write, true); }
    static T& at(void* column, std::size_t row) { return element<T>(column, row); }
    static auto span(void* column, std::size_t rows) {
        if constexpr (std::is_empty_v<T>)
            compile_error([] {
                return spelled<T>() + " is a marker, and so gives a chunk no values. Write With<" +
                       spelled<std::remove_const_t<T>>() + ">.";
            });
        return std::span<T>(static_cast<T*>(column), rows);
    }
};

template <>
struct TermTraits<Entity> {
    using Component = Entity;
    using Yielded = TermList<Entity>;
    static void add_to(Matcher& matcher) { matcher.add_fetch(nullptr, Use::read, false); }
    static Entity at(void* column, std::size_t row) {
        return static_cast<const Entity*>(column)[row];
    }
    static std::span<const Entity> span(void* column, std::size_t rows) {
        return {static_cast<const Entity*>(column), rows};
    }
};

template <>
struct TermTraits<const Entity> : TermTraits<Entity> {};

template <class T>
struct TermTraits<Untracked<T>> : TermTraits<T> {
    static void add_to(Matcher& matcher) {
        if constexpr (std::is_const_v<T> || std::is_empty_v<T>)
            compile_error([] {
                return spelled<T>() + " cannot be written, so leave out the Untracked around it.";
            });
        add_fetch_of<T>(matcher, Use::write_untracked, true);
    }
};

template <class Written>
struct TermTraits<Optional<Written>> {
    using T = std::remove_reference_t<Written>;
    using Yielded = TermList<Optional<T>>;
    static void add_to(Matcher& matcher) { add_fetch_of<Written>(matcher, Use::write, false); }
    static T* at(void* column, std::size_t row) {
        return column != nullptr ? &element<T>(column, row) : nullptr;
    }
    static std::span<T> span(void* column, std::size_t rows) {
        return TermTraits<T>::span(column, column != nullptr ? rows : 0);
    }
};

template <Matcher::Test Test, class... T>
struct ClauseTraits {
    using Yielded = TermList<>;
    static void add_to(Matcher& matcher) { matcher.add_clause(Test, {type_in_term<T>()...}); }
};

template <class... T>
struct TermTraits<AnyOf<T...>> : ClauseTraits<Matcher::Test::has_any, T...> {};
template <class... T>
struct TermTraits<Without<T...>> : ClauseTraits<Matcher::Test::has_none, T...> {};
template <class... T>
struct TermTraits<Changed<T...>> : ClauseTraits<Matcher::Test::changed, T...> {};
template <class... T>
struct TermTraits<Added<T...>> : ClauseTraits<Matcher::Test::added, T...> {};

template <class... T>
struct TermTraits<With<T...>> {
    using Yielded = TermList<>;
    static void add_to(Matcher& matcher) { (TermTraits<AnyOf<T>>::add_to(matcher), ...); }
};

template <Literal Text>
struct TermTraits<Named<Text>> {
    using Yielded = TermList<>;
    static void add_to(Matcher& matcher) { matcher.name = Text.view(); }
};

template <>
struct TermTraits<IncludeInactive> {
    using Yielded = TermList<>;
    static void add_to(Matcher& matcher) { matcher.includes_inactive = true; }
};

/// Gives what was Meant, so that the loops over it cause no further errors.
template <class Written, class Meant>
struct MiswrittenTerm : TermTraits<Meant> {
    static void add_to(Matcher& /*matcher*/) {
        compile_error([] {
            return spelled<Written>() + " is no query term. Write " + spelled<Meant>() +
                   " in its place, as in Query<Position, const Velocity, Optional<const Health>>.";
        });
    }
};

template <class T>
struct TermTraits<T&> : MiswrittenTerm<T&, T> {};
template <class T>
struct TermTraits<T*> : MiswrittenTerm<T*, Optional<T>> {};
template <class T>
    requires(!NamesComponent<T>)
struct TermTraits<const T> : MiswrittenTerm<const T, T> {};

/// Its address identifies the query, which is how a world finds the one that it has cached.
template <class... Term>
struct QueryKey {
    static void describe(Matcher& matcher) { (TermTraits<Term>::add_to(matcher), ...); }
    static constexpr auto value = &describe;
};
using MatcherSource = void (*const*)(Matcher&);

/// Reads the columns of the terms that give values. One value comes bare, and several as a tuple.
template <class List, class Indices>
struct ShapeOf;

template <class... Term, std::size_t... I>
struct ShapeOf<TermList<Term...>, std::index_sequence<I...>> {
    using Columns = std::array<void*, sizeof...(Term)>;

    static constexpr bool writes =
        (!std::is_const_v<std::remove_pointer_t<std::conditional_t<
             std::is_same_v<Term, Entity>, const Entity,
             std::remove_reference_t<decltype(TermTraits<Term>::at(nullptr, 0))>>>> ||
         ...);

    static void refuse_writes() {
        if constexpr (writes)
            compile_error([] {
                return "A const World has only const components. Write const before each of " +
                       spelled<Term...>() + ".";
            });
    }

    static decltype(auto) values([[maybe_unused]] const Columns& columns,
                                 [[maybe_unused]] std::size_t index) {
        if constexpr (sizeof...(Term) == 1) {
            return (TermTraits<Term>::at(columns[I], index), ...);
        } else {
            return std::tuple<decltype(TermTraits<Term>::at(nullptr, 0))...>(
                TermTraits<Term>::at(columns[I], index)...);
        }
    }

    /// The same, in a form whose writes `auto` cannot lose.
    static decltype(auto) row(const Columns& columns, std::size_t index) {
        if constexpr (sizeof...(Term) == 1) {
            return in_place(values(columns, index));
        } else {
            return values(columns, index);
        }
    }

    static auto spans([[maybe_unused]] const Columns& columns, [[maybe_unused]] std::size_t rows) {
        if constexpr (sizeof...(Term) == 1) {
            return (TermTraits<Term>::span(columns[I], rows), ...);
        } else {
            return std::tuple{TermTraits<Term>::span(columns[I], rows)...};
        }
    }

    template <class Function>
    static void call(Function& function, [[maybe_unused]] const Columns& columns,
                     [[maybe_unused]] std::size_t index) {
        if constexpr (requires { signature_of(function); }) {
            check_parameters(decltype(signature_of(function)){});
        } else if constexpr (requires { signature_of(&Function::operator()); }) {
            check_parameters(decltype(signature_of(&Function::operator())){});
        }
        if constexpr (requires {
                          function(argument<Function, I>(TermTraits<Term>::at(nullptr, 0))...);
                      })
            function(argument<Function, I>(TermTraits<Term>::at(columns[I], index))...);
        else
            compile_error([] {
                return "The function for `each` must take the query's values in their order: (" +
                       spelled<decltype(TermTraits<Term>::at(nullptr, 0))...>() + ").";
            });
    }

    /// A parameter that refuses an rvalue is a reference, so it gets the component as it is.
    template <class Function, std::size_t Place, class Value>
    static decltype(auto) argument(Value&& value) {
        if constexpr (std::is_invocable_v<
                          Function&,
                          std::conditional_t<I == Place, std::remove_reference_t<Value>,
                                             decltype(TermTraits<Term>::at(nullptr, 0))>...>)
            return in_place(std::forward<Value>(value));
        else
            return static_cast<Value>(value);
    }

    template <class Return, class... P>
    static void check_parameters(Return (* /*signature*/)(P...)) {
        if constexpr (sizeof...(P) == sizeof...(Term))
            (check_parameter<P, decltype(in_place(TermTraits<Term>::at(nullptr, 0)))>(), ...);
    }

    template <class P, class Value>
    static void check_parameter() {
        if constexpr (!std::is_reference_v<P> && AnyInPlace<Value>)
            compile_error([] {
                return "This function copies a writable " + spelled<P>() +
                       ", so writes to it would be lost. Take it by reference, or ask the query "
                       "for it as const.";
            });
    }
};

template <class... Term>
ShapeOf<TermList<Term...>, std::index_sequence_for<Term...>> shape_of(TermList<Term...>);

template <class... Term>
using Shape = decltype(shape_of((TermList<>{} + ... + typename TermTraits<Term>::Yielded{})));

}  // namespace loam::detail
