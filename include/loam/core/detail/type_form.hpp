#pragma once

// Sorts types by how they are reflected, or by why they cannot be.

#include <loam/core/detail/fields.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

namespace loam {
class Describer;
}

namespace loam::detail {

enum class TypeForm : std::uint8_t {
    no_fields,
    described,
    boolean,
    integer,
    real,
    enumeration,
    string,
    array,
    optional,
    variant,
    list,
    structure,

    // State cannot hold these.
    reference,
    pointer,
    text_view,
    function,
    c_array,
    empty_array,
    bit_field,
    unordered,
    overlapping,
    derived,
    polymorphic,
    closed,  ///< It has private fields or a constructor.
    unknown,
};

template <class T>
concept Marker = std::is_empty_v<T> && std::is_trivially_copyable_v<T>;

template <class T>
concept Transient = requires { requires T::transient; };

template <class T>
concept Sparse = requires { requires T::sparse; };

template <class T>
concept Described = requires(Describer& describer, T& value) { describe(describer, value); };

template <class T>
concept OrderedContainer = requires(T& container, typename T::value_type element) {
    container.clear();
    container.insert(container.end(), std::move(element));
};

template <class T>
struct AnyBase {
    template <class Base>
        requires(std::is_base_of_v<Base, T> && !std::is_same_v<Base, T>)
    operator Base() const;
};

/// An aggregate with a base class. The last test is for a first field that takes anything.
template <class T>
concept HasBase =
    std::is_aggregate_v<T> && requires { T{AnyBase<T>{}}; } && !requires { T{TypeList<>{}}; };

/// What is known of its base class says nothing of these fields, so they would not be saved.
template <class T>
concept AddsFields = HasBase<T> && requires { T{AnyBase<T>{}, AnyField<0>{}}; };

namespace last_resort {
/// A better match than a base class's function, and a worse one than the type's own.
template <class T>
TypeList<> describe(Describer& describer, T& value);

template <class T>
concept InheritsDescribe = requires(Describer& describer, T& value) {
    requires std::is_same_v<decltype(describe(describer, value)), TypeList<>>;
};
}  // namespace last_resort

template <class T>
inline constexpr TypeForm standard_form = TypeForm::unknown;
template <class T, std::size_t Length>
inline constexpr TypeForm standard_form<std::array<T, Length>> =
    Length > 0 ? TypeForm::array : TypeForm::empty_array;
template <class T>
inline constexpr TypeForm standard_form<std::optional<T>> = TypeForm::optional;
template <class... T>
inline constexpr TypeForm standard_form<std::variant<T...>> = TypeForm::variant;
template <>
inline constexpr TypeForm standard_form<std::string> = TypeForm::string;
template <>
inline constexpr TypeForm standard_form<std::string_view> = TypeForm::text_view;
template <>
inline constexpr TypeForm standard_form<const char*> = TypeForm::text_view;

template <class T>
inline constexpr bool is_bit_field = false;
template <class T>
inline constexpr bool is_bit_field<BitField<T>> = true;

/// Of a class that is no container and has no `describe`.
template <class T>
consteval TypeForm form_of_class() {
    // clang-format off
    if constexpr (HasBase<T>) return TypeForm::derived;
    else if constexpr (std::is_aggregate_v<T>) return Bindable<T> ? TypeForm::structure : TypeForm::overlapping;
    else if constexpr (requires { typename T::element_type; }) return TypeForm::pointer;
    else if constexpr (requires { &T::target_type; }) return TypeForm::function;
    else return std::is_polymorphic_v<T> ? TypeForm::polymorphic : TypeForm::closed;
    // clang-format on
}

template <class T>
consteval TypeForm form_of() {
    // clang-format off
    // NOLINTBEGIN(bugprone-branch-clone): a `describe` function goes before all that is built in.
    if constexpr (std::is_reference_v<T>) return TypeForm::reference;
    else if constexpr (is_bit_field<T>) return TypeForm::bit_field;
    else if constexpr (Transient<T> || std::is_empty_v<T>) return TypeForm::no_fields;
    else if constexpr (Described<T>) return last_resort::InheritsDescribe<T> && AddsFields<T> ? TypeForm::derived : TypeForm::described;
    else if constexpr (std::is_same_v<T, bool>) return TypeForm::boolean;
    else if constexpr (std::is_integral_v<T>) return TypeForm::integer;
    else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) return TypeForm::real;
    else if constexpr (std::is_enum_v<T>) return TypeForm::enumeration;
    else if constexpr (standard_form<T> != TypeForm::unknown) return standard_form<T>;
    else if constexpr (requires { typename T::hasher; }) return TypeForm::unordered;
    else if constexpr (OrderedContainer<T>) return AddsFields<T> ? TypeForm::derived : TypeForm::list;
    else if constexpr (std::is_class_v<T>) return form_of_class<T>();
    else if constexpr (std::is_function_v<std::remove_pointer_t<T>>) return TypeForm::function;
    else if constexpr (std::is_pointer_v<T>) return TypeForm::pointer;
    else if constexpr (std::is_array_v<T>) return TypeForm::c_array;
    else return std::is_union_v<T> ? TypeForm::overlapping : TypeForm::unknown;
    // NOLINTEND(bugprone-branch-clone)
    // clang-format on
}

template <class T>
inline constexpr TypeForm type_form = form_of<T>();

/// A container's element as a value of its own: a map's has a key that can be written.
template <class T>
struct Writable {
    using Type = T;
};
template <class Key, class Value>
struct Writable<std::pair<const Key, Value>> {
    using Type = std::pair<Key, Value>;
};

/// The types of the fields or the elements of a T.
template <class T, TypeForm = type_form<T>>
struct PartsOf {
    using Types = TypeList<>;
};
template <class T>
struct PartsOf<T, TypeForm::structure> {
    using Types = FieldTypes<T>;
};
template <class T, TypeForm Kind>
    requires(Kind == TypeForm::array || Kind == TypeForm::optional || Kind == TypeForm::list)
struct PartsOf<T, Kind> {
    using Types = TypeList<typename Writable<typename T::value_type>::Type>;
};
template <class... T>
struct PartsOf<std::variant<T...>, TypeForm::variant> {
    using Types = TypeList<T...>;
};
template <class First, class Second>
struct PartsOf<std::pair<First, Second>, TypeForm::described> {
    using Types = TypeList<std::remove_cv_t<First>, std::remove_cv_t<Second>>;
};

/// A type may contain itself, so a check goes only this deep. What lies deeper is checked when its
/// own description is compiled.
inline constexpr int checked_depth = 5;

/// Whether a T can be reflected, with all its parts.
template <class T, int Depth = checked_depth, class Parts = typename PartsOf<T>::Types>
inline constexpr bool is_state = type_form<T> <= TypeForm::structure;

template <class T, int Depth>
inline constexpr bool is_state_part = !Transient<T> && is_state<T, Depth>;

template <class T, int Depth, class... Part>
    requires(Depth > 0 && sizeof...(Part) > 0)
inline constexpr bool is_state<T, Depth, TypeList<Part...>> =
    (is_state_part<Part, Depth - 1> && ...);

}  // namespace loam::detail
