#pragma once

// The fields of a plain struct. Clang binds them all as one pack, which takes it a fraction of the
// time that Boost.PFR does. Other compilers use that.

#include <loam/core/detail/spelling.hpp>
#include <loam/core/detail/type_slot.hpp>

#include <initializer_list>
#include <type_traits>
#include <utility>

#if __has_builtin(__builtin_structured_binding_size)
#define LOAM_BINDS_PACKS
#else
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#endif

namespace loam::detail {

/// `member` lies in `value`, which has the given type.
void add_field(TypeInfo& type, const void* value, std::string_view name, TypeSlot& slot,
               const void* member);

struct FieldPlace {
    TypeSlot* slot;
    const void* member;
};

/// The same for several. `signature` spells each field as `&unmade.value.name`.
void add_fields(TypeInfo& type, const void* value, std::string_view signature,
                std::initializer_list<FieldPlace> fields);

/// Stands for a bit-field in a list of fields' types.
template <class T>
struct BitField {};

/// Converts to anything, to find out what a struct's braces take.
template <std::size_t>
struct AnyField {
    template <class Field>
    operator Field() const;
};

#ifdef LOAM_BINDS_PACKS
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"

/// All of its fields are public, and one class declares them.
template <class T>
concept Bindable = requires { __builtin_structured_binding_size(T); };

template <class T>
auto types_of_fields(T& value) {
    auto& [... field] = value;
    return TypeList<std::conditional_t<requires { sizeof(field); }, __remove_cv(decltype(field)),
                                       BitField<__remove_cv(decltype(field))>>...>{};
}

/// Gives constant expressions the address of a T, and makes none.
template <class T>
union Unmade {
    constexpr Unmade() : none() {}
    constexpr ~Unmade() {}

    char none;
    T value;
};

template <class T>
inline constexpr Unmade<T> unmade;

template <std::size_t Count>
struct FieldAddresses {
    const void* of[Count];
};

template <class T>
consteval auto addresses_of_fields() {
    const auto& [... field] = unmade<T>.value;
    return FieldAddresses<sizeof...(field)>{__builtin_addressof(field)...};
}

template <class T>
void describe_fields(TypeInfo& type, T& value) {
    auto& [... field] = value;
    add_fields(type, __builtin_addressof(value), spelling::of_values<addresses_of_fields<T>()>(),
               {{&type_slot<__remove_cv(decltype(field))>, __builtin_addressof(field)}...});
}

#pragma clang diagnostic pop
#else

// PFR counts an array's elements as fields. Only braces can be filled that way, and not
// parentheses.
template <class T, std::size_t... Index>
consteval bool has_c_array(std::index_sequence<Index...> /*fields*/) {
    if constexpr (requires { T(AnyField<Index>{}...); })
        return false;
    else
        return requires { T{AnyField<Index>{}...}; };
}

template <class T>
concept Bindable = std::is_aggregate_v<T>;

template <class T>
auto types_of_fields(T& /*value*/) {
    constexpr std::make_index_sequence<boost::pfr::tuple_size_v<T>> fields;
    if constexpr (has_c_array<T>(fields))
        return TypeList<AnyField<0>[1]>{};
    else
        return []<std::size_t... Index>(std::index_sequence<Index...>) {
            return TypeList<std::remove_cv_t<boost::pfr::tuple_element_t<Index, T>>...>{};
        }(fields);
}

template <class T>
void describe_fields(TypeInfo& type, T& value) {
    constexpr auto names = boost::pfr::names_as_array<T>();
    boost::pfr::for_each_field(value, [&]<class Field>(const Field& field, std::size_t index) {
        add_field(type, &value, names[index], type_slot<Field>, &field);
    });
}

#endif

template <class T>
using FieldTypes = decltype(detail::types_of_fields(std::declval<T&>()));

}  // namespace loam::detail
