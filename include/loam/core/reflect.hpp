#pragma once

// Reflection. Numbers, enums, strings, std::array, ordered containers, pairs, optionals, variants
// and aggregates of those need no code at all. Any other type supplies a function beside it:
//
//     void describe(Describer& describer, Fraction& value) {
//         describer.field("numerator", value.numerator_);
//         describer.field("denominator", value.denominator_);
//     }
//
// Static constexpr members change how a struct is treated:
//
//     std::string_view saved_name = "Foe";    its name in files
//     std::string_view first_saved_name       an earlier one, whose id it keeps, so that hashes and
//                                             the order of queries stay as they were
//     bool transient = true;                  a cache, which is never copied, hashed or saved
//     bool sparse = true;                     a component that comes and goes often
//     std::string_view needs = "Collisions";  a component for a module that the scene must use
//
// A member `std::string_view flaw() const` says why a value cannot be used, and is empty if it can.
// An edit that would leave a flaw is refused.

#include <loam/core/color.hpp>
#include <loam/core/detail/describe_kinds.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/math.hpp>

namespace loam {

template <class T>
[[nodiscard]] const TypeInfo& type_of() {
    return detail::listed_slot<T>().get();
}

/// Lets files name a type that the program's code uses nowhere else.
template <class T>
void register_type() {
    static_cast<void>(type_of<T>());
}

/// What a `describe` function fills in. The value that comes with it was never constructed: take
/// references to its members, and read none of them.
class Describer {
public:
    Describer(TypeInfo& type, const void* value) : type_(type), value_(value) {}

    template <class T>
    void field(std::string_view name, const T& member) {
        detail::add_field(type_, value_, name, detail::part_slot<T>(), &member);
    }

    /// Text files write the fields as [a, b].
    void as_tuple() { type_.is_tuple = true; }
    /// Text files write the value as a string.
    void as_text(const TypeInfo::TextForm& form) { type_.text = form; }
    /// In place of fields. Text files and the inspector leave such a value out.
    void as_packed(const TypeInfo::PackedForm& form) {
        type_.kind = TypeKind::packed;
        type_.packed = form;
    }
    /// The name in files. For a type that has one already, it is a former name.
    void rename(std::string_view name) {
        (type_.name.empty() ? type_.name : type_.past.names.emplace_back()) = name;
    }

private:
    TypeInfo& type_;
    const void* value_;
};

/// What a type used to be, so that older saves still load. Declare it beside the type:
///
///     inline void describe_past(Past<Player>& past) {
///         past.name("Hero");
///         past.rename("hp", "health");
///         past.convert<int>("percent", [](Player& now, int old) { now.share = old / 100.0F; });
///     }
template <class T>
class Past {
public:
    explicit Past(TypeInfo& type) : past_(type.past) {}

    void name(std::string_view former) { past_.names.emplace_back(former); }
    /// For a field or an enumerator.
    void rename(std::string_view was, std::string_view now) {
        past_.renamings.push_back({std::string(was), std::string(now)});
    }
    /// For a field that has gone, or has another type now. The lambda runs after the other fields
    /// have been read.
    template <class Old, class Lambda>
    void convert(std::string_view field, Lambda /*lambda*/) {
        static_assert(std::is_empty_v<Lambda>, "A conversion is a lambda that captures nothing.");
        past_.conversions.push_back({std::string(field), &detail::part_slot<Old>().build(),
                                     [](void* value, const void* old) {
                                         Lambda{}(*static_cast<T*>(value),
                                                  *static_cast<const Old*>(old));
                                     }});
    }

private:
    TypeInfo::Ancestry& past_;
};

void describe(Describer& describer, Vec2& vector);
void describe(Describer& describer, IVec2& vector);
void describe(Describer& describer, Rect& rect);
void describe(Describer& describer, IRect& rect);
void describe(Describer& describer, Color& color);

namespace detail {

void describe_handle(Describer& describer, const std::uint64_t& id);

}  // namespace detail

template <class T>
void describe(Describer& describer, Handle<T>& handle) {
    detail::describe_handle(describer, handle.id);
}

template <class First, class Second>
void describe(Describer& describer, std::pair<First, Second>& pair) {
    describer.field("first", pair.first);
    describer.field("second", pair.second);
    describer.as_tuple();
}

namespace detail {

template <class T>
void describe_structure(TypeInfo& type) {
    alignas(T) static std::byte storage[sizeof(T)];
    T& value = *reinterpret_cast<T*>(storage);
    if constexpr (type_form<T> == TypeForm::described) {
        // `struct Velocity : Vec2 {}` must not be taken for a Vec2.
        if constexpr (last_resort::InheritsDescribe<T>)
            if (type.name.empty()) type.name = type.key->name();
        Describer describer(type, storage);
        describe(describer, value);
    } else {
        detail::describe_fields(type, value);
    }
}

/// All that does not depend on its form.
template <class T>
void describe_traits(TypeInfo& type) {
    type.key = &type_key<T>;
    type.is_marker = Marker<T>;
    type.size = type.is_marker ? 0 : sizeof(T);
    type.alignment = alignof(T);
    type.is_transient = Transient<T>;
    type.is_sparse = Sparse<T>;
    type.is_trivial = std::is_trivially_copyable_v<T> && !Transient<T>;
    describe_lifetime<T>(type.lifetime);
    if constexpr (requires { std::integral_constant<std::size_t, T::needs.size()>{}; })
        type.needs = T::needs;
    if constexpr (requires { T::saved_name; }) type.name = T::saved_name;
    if constexpr (requires { T::first_saved_name; })
        type.id =
            hash_bytes(std::as_bytes(std::span(type.past.names.emplace_back(T::first_saved_name))));
    if constexpr (requires(const T& value) { std::string_view(value.flaw()); })
        type.flaw = [](const void* value) -> std::string_view {
            return static_cast<const T*>(value)->flaw();
        };

    if constexpr (requires(Past<T>& past) { describe_past(past); }) {
        Past<T> past(type);
        describe_past(past);
    }
}

template <class T>
void describe_contents(TypeInfo& type) {
    using enum TypeForm;
    // clang-format off
    if constexpr (type_form<T> == described || type_form<T> == structure) describe_structure<T>(type);
    else if constexpr (type_form<T> == boolean) describe_number<T>(type, TypeKind::boolean);
    else if constexpr (type_form<T> == integer) describe_number<T>(type, TypeKind::integer);
    else if constexpr (type_form<T> == real) describe_number<T>(type, TypeKind::real);
    else if constexpr (type_form<T> == enumeration) describe_enum<T>(type);
    else if constexpr (type_form<T> == string) type.kind = TypeKind::string;
    else if constexpr (type_form<T> == array) describe_array<T>(type);
    else if constexpr (type_form<T> == optional) describe_optional<T>(type);
    else if constexpr (type_form<T> == variant) describe_variant(type, static_cast<T*>(nullptr));
    else if constexpr (type_form<T> == list) describe_list<T>(type);
    // clang-format on
}

template <class T>
void describe_type(TypeInfo& type) {
    if constexpr (is_state<T>) {
        describe_traits<T>(type);
        describe_contents<T>(type);
    } else {
        mistakes::refuse<T>();
    }
}

// Nearly every struct has some of these, so they are compiled once.
extern template void describe_type<bool>(TypeInfo&);
extern template void describe_type<int>(TypeInfo&);
extern template void describe_type<unsigned>(TypeInfo&);
extern template void describe_type<float>(TypeInfo&);
extern template void describe_type<double>(TypeInfo&);
extern template void describe_type<std::string>(TypeInfo&);
extern template void describe_type<Vec2>(TypeInfo&);
extern template void describe_type<IVec2>(TypeInfo&);
extern template void describe_type<Rect>(TypeInfo&);
extern template void describe_type<IRect>(TypeInfo&);
extern template void describe_type<Color>(TypeInfo&);

}  // namespace detail
}  // namespace loam
