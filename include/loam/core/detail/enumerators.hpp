#pragma once

// The names of an enum's values. The compiler spells all candidates in one signature: a value with
// a name as `Mood::calm`, and one without as `(Mood)7`.

#include <loam/core/detail/spelling.hpp>
#include <loam/core/type_info.hpp>

#include <type_traits>
#include <utility>

namespace loam::detail {

/// The mark shows where a value's spelling ends, whatever commas its scope has.
template <auto Value, char Mark>
struct MarkedValue;

/// A cast would refuse what lies outside the range of an enum that has no fixed type.
template <class Enum, int First, int... Step>
consteval const char* spell_values(std::integer_sequence<int, Step...> /*steps*/) {
    using Number = std::underlying_type_t<Enum>;
    return spelling::of_types<
        MarkedValue<__builtin_bit_cast(Enum, static_cast<Number>(First + Step)), '@'>...>();
}

/// Null if there is none.
constexpr const char* next_mark(const char* text) {
#ifdef __clang__
    // Far quicker than a loop at compile time. GCC 14 gets it wrong inside a string.
    return __builtin_strchr(text, '@');
#else
    while (*text != '@' && *text != '\0') ++text;
    return *text == '@' ? text : nullptr;
#endif
}

/// Writes each value's name, or nothing, and a comma. Returns the size, and with null only that.
constexpr std::size_t list_enum_names(const char* signature, char* list) {
    std::size_t size = 0;
    for (const char* mark = signature; (mark = next_mark(mark + 1)) != nullptr;) {
        const char* const end = mark - 3;  // Before `, '@`.
        const char* name = end;
        while (name[-1] != ':' && name[-1] != '<' && name[-1] != ')') --name;
        if (name[-1] == ')') name = end;
        for (; name <= end; ++name, ++size)
            if (list != nullptr) list[size] = *name;
    }
    return size;
}

template <std::size_t Size>
struct EnumNames {
    consteval explicit EnumNames(const char* signature) { list_enum_names(signature, letters); }

    char letters[Size]{};
};

/// `names` is what list_enum_names wrote for the values from `first` on.
void add_enumerators(TypeInfo& type, int first, std::string_view names);

/// Those from -128 to 127.
template <class Enum>
void describe_enumerators(TypeInfo& type) {
    using Number = std::underlying_type_t<Enum>;
    constexpr int first = std::is_signed_v<Number> ? -128 : 0;
    constexpr int count = std::is_same_v<Number, bool> ? 2 : 128 - first;
    constexpr const char* signature =
        spell_values<Enum, first>(std::make_integer_sequence<int, count>{});
    static constexpr EnumNames<list_enum_names(signature, nullptr)> names(signature);
    add_enumerators(type, first, {names.letters, sizeof names.letters});
}

}  // namespace loam::detail
