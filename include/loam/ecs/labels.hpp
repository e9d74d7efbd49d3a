#pragma once

// Components that say what an entity is called and whether it takes part.

#include <loam/core/reflect.hpp>

#include <string>
#include <string_view>

namespace loam {

/// Indexed, for World::named and the term Named. To rename an entity, add a new Name.
struct Name {
    static constexpr bool read_only = true;
    std::string text{};
};

void describe(Describer& describer, Name& name);

/// Hides an entity from every query that does not ask for it. See World::set_active.
struct Inactive {};

/// A string literal as a template argument.
template <std::size_t Size>
struct Literal {
    std::array<char, Size> letters{};

    consteval Literal(const char (&text)[Size]) {
        for (std::size_t i = 0; i < Size; ++i) letters[i] = text[i];
    }
    [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), Size - 1}; }
};

/// A marker that data can name too: `Tag<"enemy">` is what `world.tag(entity, "enemy")` adds.
template <Literal Text>
struct Tag {
    static constexpr std::string_view tag = Text.view();
};

namespace detail {

template <class T>
inline constexpr bool is_tag = false;
template <Literal Text>
inline constexpr bool is_tag<Tag<Text>> = true;

/// A component that the world keeps an index of, so that it can be replaced but not written to.
template <class T>
concept ReadOnly = requires { requires T::read_only; };

template <class T>
TypeSlot& component_slot() {
    using Own = typename Original<T>::Type;
    if constexpr (std::is_pointer_v<T> || std::is_reference_v<T>) {
        compile_error([] {
            return spelled<T>() + " is an address, and a component, a resource or an event is a "
                                  "value. Pass and name the struct itself, without `new`, * or &.";
        });
        return listed_slot<Inactive>();
    } else if constexpr (!std::is_class_v<T> && !std::is_enum_v<T>) {
        compile_error([] {
            return spelled<T>() + " cannot be a component, a resource or an event. Wrap it in a " +
                   "struct, as in `struct Score { " + spelled<T>() + " value; };`.";
        });
        return listed_slot<Inactive>();
    } else {
        if constexpr (!std::is_default_constructible_v<Own>) {
            // Any other fault is reported with the description, and may well be the cause.
            if constexpr (is_state<Own>)
                compile_error([] {
                    return spelled<Own>() + " has no default constructor, which loading a save " +
                           "needs. Add one, or give each field a default value.";
                });
        }
        return listed_slot<T>();
    }
}

template <class Component>
const TypeInfo& component_type() {
    using T = std::remove_const_t<Component>;
    if constexpr (is_tag<T>) {
        static const TypeInfo& type = tag_type(T::tag);
        return type;
    } else {
        return component_slot<T>().get();
    }
}

template <class Component>
std::uint32_t component_index() {
    using T = std::remove_const_t<Component>;
    if constexpr (is_tag<T>) {
        return component_type<T>().index;
    } else {
        return component_slot<T>().index();
    }
}

/// A value that the receiver may move from.
struct Movable {
    const TypeInfo* type = nullptr;
    void* value = nullptr;
};

template <class T>
Movable movable(T& value) {
    return {&component_type<T>(), &value};
}

}  // namespace detail
}  // namespace loam
