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
        add_field(name, detail::part_slot<T>(), &member);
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
    void rename(std::string_view name) { type_.name = name; }

private:
    void add_field(std::string_view name, detail::TypeSlot& slot, const void* member);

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
concept Described = requires(Describer& describer, T& value) { describe(describer, value); };

template <std::size_t>
struct AnyField {
    template <class Field>
    operator Field() const;
};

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
void describe_structure(TypeInfo& type) {
    alignas(T) static std::byte storage[sizeof(T)];
    T& value = *reinterpret_cast<T*>(storage);
    Describer describer(type, storage);
    if constexpr (Described<T>) {
        describe(describer, value);
    } else if constexpr (has_c_array<T>(std::make_index_sequence<boost::pfr::tuple_size_v<T>>{})) {
        static_assert(Described<T>, "State cannot hold a C array. Use std::array.");
    } else {
        constexpr auto names = boost::pfr::names_as_array<T>();
        boost::pfr::for_each_field(value, [&](const auto& member, std::size_t index) {
            describer.field(names[index], member);
        });
    }
}

template <class T>
void describe_type(TypeInfo& type) {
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

    // clang-format off
    // NOLINTBEGIN(bugprone-branch-clone): a `describe` function goes before all that is built in.
    if constexpr (Transient<T> || std::is_empty_v<T>) type.kind = TypeKind::structure;
    else if constexpr (Described<T>) describe_structure<T>(type);
    else if constexpr (std::is_same_v<T, bool>) describe_number<T>(type, TypeKind::boolean);
    else if constexpr (std::is_integral_v<T>) describe_number<T>(type, TypeKind::integer);
    else if constexpr (PortableReal<T>) describe_number<T>(type, TypeKind::real);
    else if constexpr (std::is_enum_v<T>) describe_enum<T>(type);
    else if constexpr (std::is_same_v<T, std::string>) type.kind = TypeKind::string;
    else if constexpr (is_array<T>) describe_array<T>(type);
    else if constexpr (is_optional<T>) describe_optional<T>(type);
    else if constexpr (is_variant<T>) describe_variant(type, static_cast<T*>(nullptr));
    else if constexpr (OrderedContainer<T>) describe_list<T>(type);
    else if constexpr (std::is_aggregate_v<T> && std::is_class_v<T>) describe_structure<T>(type);
    else refuse_type<T>();
    // NOLINTEND(bugprone-branch-clone)
    // clang-format on
}

}  // namespace detail
}  // namespace loam
