#pragma once

// The messages for types that cannot be state. None of this is compiled for a type that can.

#include <loam/core/detail/compile_error.hpp>
#include <loam/core/detail/type_form.hpp>

#include <string>
#include <string_view>
#include <tuple>

namespace loam::detail::mistakes {

/// What a class declares, each list with ", " between its names.
struct Outline {
    std::string bases;
    std::string fields;
};

#ifdef LOAM_BINDS_PACKS

/// Gets each line of __builtin_dump_struct, as printf would.
template <class... Word>
constexpr void add_to_outline(Outline& outline, std::string_view pattern, const Word&... word) {
    const auto add = [](std::string& list, const char* indent, const char* name) {
        if (std::string_view(indent) == "  ") (list += list.empty() ? "" : ", ") += name;
    };
    const std::tuple<const Word&...> words(word...);
    if constexpr (sizeof...(Word) >= 3)
        add(outline.fields, std::get<0>(words), std::get<2>(words));
    else if constexpr (sizeof...(Word) == 2)
        if (pattern == "%s%s") add(outline.bases, std::get<0>(words), std::get<1>(words));
}

template <class Field>
constexpr decltype(auto) sample_field(TypeList<Field> /*type*/) {
    if constexpr (std::is_reference_v<Field>)
        return const_cast<Field>(unmade<std::remove_cvref_t<Field>>.value);
    else
        return Field{};
}

template <class Field>
constexpr Field sample_field(TypeList<BitField<Field>> /*type*/) {
    return {};
}

template <class T, class... Field>
constexpr T sample(TypeList<Field...> /*fields*/) {
    return {sample_field(TypeList<Field>{})...};
}

template <class T>
constexpr Outline outline_of(const T& value) {
    Outline outline;
    __builtin_dump_struct(__builtin_addressof(value), add_to_outline, outline);
    return outline;
}

template <bool>
struct Constant;

/// References and bit-fields are read on the way, so they need a real value.
template <class T>
constexpr Outline outline() {
    if constexpr (requires { typename Constant<outline_of(unmade<T>.value).fields.empty()>; })
        return outline_of(unmade<T>.value);
    else if constexpr (!std::is_aggregate_v<T> || type_form<T> != TypeForm::structure)
        return {};  // NOLINT(bugprone-branch-clone): the next test would not compile.
    else if constexpr (requires {
                           typename Constant<outline_of(sample<T>(FieldTypes<T>{})).fields.empty()>;
                       })
        return outline_of(sample<T>(FieldTypes<T>{}));
    else
        return {};
}

#else

template <class T>
constexpr Outline outline() {
    return {};
}

#endif

/// `Foe::target`, or `A field of Foe` if the compiler does not tell its name.
template <class Owner>
constexpr std::string spelled_field(std::size_t index) {
    std::string names = outline<Owner>().fields;
    if (names.empty()) return "A field of " + spelled<Owner>();
    for (; index > 0; --index) names.erase(0, names.find(' ') + 1);
    return spelled<Owner>() + "::" + names.substr(0, names.find(','));
}

template <class T>
constexpr std::string complaint_about_class() {
    const std::string name = spelled<T>();
    const std::string or_describe = ", or write `void describe(loam::Describer&, " + name + "&)`.";
    if (name.starts_with("std::") || name.starts_with("glm::"))
        return "cannot be saved. Use a plain struct, a std::vector, a std::map or another type "
               "that loam/core/reflect.hpp lists.";
    const auto [bases, fields] = outline<T>();
    if (type_form<T> == TypeForm::derived || !bases.empty())
        return (bases.empty() ? "has a base class" : "inherits from " + bases) +
               ". Make the base a field or a component of its own" + or_describe;
    if (type_form<T> == TypeForm::polymorphic)
        return "has virtual functions. Make it a plain struct, and put its behaviour in a system.";
    if (!Bindable<T>)
        return "has a private field or a constructor. Make it a plain struct whose fields " +
               (fields.empty() ? "" : "(" + fields + ") ") + "are public" + or_describe;
    return "has a constructor. Remove that and give its fields default values, as in `int health = "
           "3;`" +
           or_describe;
}

/// What is wrong with a T, and the cure, to follow its name.
template <class T>
constexpr std::string complaint_about() {
    switch (type_form<T>) {
    case TypeForm::reference:
    case TypeForm::pointer:
        return "is an address and cannot be saved. Store an Entity, a Handle or the value itself, "
               "or give a mere cache `static constexpr bool transient = true;`.";
    case TypeForm::text_view: return "does not own its text and cannot be saved. Use std::string.";
    case TypeForm::function:
        return "is code and cannot be saved. Store an enum, and let a system act on it.";
    case TypeForm::c_array: return "is a C array. Use std::array.";
    case TypeForm::empty_array: return "has no elements. Give it at least one.";
    case TypeForm::bit_field: return "is a bit-field. Leave out its width.";
    case TypeForm::unordered: return "has another order on each machine. Use std::map or std::set.";
    case TypeForm::overlapping: return "is or holds a union. Use std::variant.";
    case TypeForm::unknown: return "cannot be saved. Use a type that loam/core/reflect.hpp lists.";
    default: break;
    }
    if constexpr (Transient<T>)
        return "is transient and cannot be a part of another type. Make it a component or a "
               "resource of its own.";
    else if constexpr (std::is_class_v<T>)
        return complaint_about_class<T>();
    else
        return {};
}

template <class T>
constexpr std::string spelled_type(TypeList<T> /*type*/) {
    return spelled<T>();
}

template <class T>
constexpr std::string spelled_type(TypeList<BitField<T>> /*type*/) {
    return spelled<T>();
}

/// T is or lies in a Field, which has that Index in its Owner. With no Owner, that is void.
template <class Owner, std::size_t Index, class Field, class T>
void refuse_part() {
    compile_error([] {
        constexpr bool whole = std::is_same_v<Field, T>;
        const std::string type = spelled_type(TypeList<T>{});
        if constexpr (std::is_void_v<Owner>)
            return (whole ? type + " " : spelled<Field>() + " holds " + type + ", which ") +
                   complaint_about<T>();
        else
            return spelled_field<Owner>(Index) + (whole ? " has the type " : " holds ") + type +
                   ", which " + complaint_about<T>();
    });
}

/// Follows the first part that is at fault, down to the type that is to blame.
template <class Owner, std::size_t Index, class Field, class T, int Depth, class... Part>
void find_fault(TypeList<Part...> /*parts*/) {
    if constexpr (type_form<T> > TypeForm::structure || Transient<T>) {
        refuse_part<Owner, Index, Field, T>();
    } else {
        constexpr std::size_t place = [] {
            std::size_t sound = 0;
            static_cast<void>(((is_state_part<Part, Depth - 1> && ++sound > 0) && ...));
            return sound;
        }();
        using Faulty = std::tuple_element_t<place, std::tuple<Part...>>;
        const typename PartsOf<Faulty>::Types parts;
        if constexpr (type_form<T> == TypeForm::structure)
            find_fault<T, place, Faulty, Faulty, Depth - 1>(parts);
        else
            find_fault<Owner, Index, Field, Faulty, Depth - 1>(parts);
    }
}

/// For a type that is no state, or no part of it.
template <class T>
void refuse() {
    find_fault<void, 0, T, T, checked_depth>(typename PartsOf<T>::Types{});
}

}  // namespace loam::detail::mistakes
