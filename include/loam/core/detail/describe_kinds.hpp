#pragma once

// How each kind of standard type is described. reflect.hpp chooses among these.

#include <loam/core/detail/heap_size.hpp>
#include <loam/core/type_info.hpp>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <magic_enum/magic_enum.hpp>

#include <array>
#include <atomic>
#include <new>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace loam::detail {

/// Holds a type's description, which is made on first use. It needs no code to run before that.
class TypeSlot {
public:
    constexpr explicit TypeSlot(void (*describe)(TypeInfo&)) : describe_(describe) {}

    const TypeInfo& get() {
        const TypeInfo* type = finished_.load(std::memory_order_acquire);
        return type != nullptr ? *type : build();
    }

    /// Inside a description this may return an unfinished one, which lets a type contain itself.
    const TypeInfo& build();

    /// The type's index, without its description: a plain load that a loop can keep in a register.
    /// A listed type has it before any thread starts, and 0 means that no value of the type exists
    /// yet.
    [[nodiscard]] std::uint32_t index() const { return index_; }

private:
    friend struct TypeListing;

    std::uint32_t index_ = 0;
    void (*describe_)(TypeInfo&);
    TypeInfo* begun_ = nullptr;
    std::atomic<const TypeInfo*> finished_{nullptr};
};

/// Makes a type known to find_type.
struct TypeListing {
    explicit TypeListing(TypeSlot& slot);
};

template <class T>
void describe_type(TypeInfo& type);

template <class T>
inline constinit TypeSlot type_slot{&describe_type<T>};

template <class T>
inline const TypeListing type_listing{type_slot<T>};

/// The type for which T stands in, with the same layout. Most stand for themselves.
template <class T>
struct Original {
    using Type = T;
};

template <class StandIn>
TypeSlot& listed_slot() {
    using T = typename Original<StandIn>::Type;
    // This mention lists T before main runs, so a save can name a type that has not been used yet.
    static_cast<void>(&type_listing<T>);
    return type_slot<T>;
}

template <class T>
concept Marker = std::is_empty_v<T> && std::is_trivially_copyable_v<T>;

template <class T>
concept Transient = requires { requires T::transient; };

template <class T>
TypeSlot& part_slot() {
    static_assert(!Transient<T>, "A transient type cannot be a part of another. Make it a "
                                 "component or a resource of its own.");
    return type_slot<T>;
}

template <class T>
concept Sparse = requires { requires T::sparse; };

template <class T>
concept PortableReal = std::is_same_v<T, float> || std::is_same_v<T, double>;

template <class T>
concept Unordered = requires { typename T::hasher; };

template <class T>
concept OrderedContainer = !Unordered<T> && requires(T& container, typename T::value_type element) {
    container.clear();
    container.insert(container.end(), std::move(element));
};

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t Length>
inline constexpr bool is_array<std::array<T, Length>> = true;
template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;
template <class T>
inline constexpr bool is_variant = false;
template <class... T>
inline constexpr bool is_variant<std::variant<T...>> = true;

template <class T>
void refuse_type() {
    constexpr bool points = std::is_pointer_v<T> || std::is_same_v<T, std::string_view> ||
                            requires { typename T::element_type; };
    static_assert(!points,
                  "State cannot hold a pointer or a view. Store an Entity, a Handle or the "
                  "value itself, or give the struct `static constexpr bool transient = true`.");
    static_assert(!Unordered<T>, "State cannot hold an unordered container, whose order differs "
                                 "between machines. Use std::map or std::set.");
    static_assert(
        points || Unordered<T>,
        "Loam cannot reflect this type. Make it a plain struct with public fields, or write "
        "`void describe(loam::Describer&, T&)` beside it; see loam/core/reflect.hpp.");
}

template <class T>
void describe_lifetime(TypeInfo::Lifetime& lifetime) {
    if constexpr (std::is_default_constructible_v<T>)
        lifetime.construct = [](void* at) { ::new (at) T{}; };
    if constexpr (!std::is_trivially_destructible_v<T>)
        lifetime.destroy = [](void* at) { static_cast<T*>(at)->~T(); };
    if constexpr (!std::is_trivially_copyable_v<T>) {
        lifetime.move = [](void* to, void* from) {
            ::new (to) T(std::move(*static_cast<T*>(from)));
        };
        if constexpr (!Transient<T> && std::is_copy_assignable_v<T>) {
            lifetime.copy = [](void* to, const void* from) {
                ::new (to) T(*static_cast<const T*>(from));
            };
            lifetime.assign = [](void* to, const void* from) {
                *static_cast<T*>(to) = *static_cast<const T*>(from);
            };
        }
    }
}

template <class T>
void describe_number(TypeInfo& type, TypeKind kind) {
    // What differs between machines is stored in one way: `long`, and so size_t, has 32 bits in the
    // browser, and `char` has no sign on Arm.
    constexpr bool is_long = std::is_same_v<T, long> || std::is_same_v<T, unsigned long>;
    type.kind = kind;
    type.stored_size = is_long ? 8 : sizeof(T);
    type.is_signed = std::is_signed_v<T> || std::is_same_v<T, char>;
}

template <class T>
void describe_enum(TypeInfo& type) {
    describe_number<std::underlying_type_t<T>>(type, TypeKind::enumeration);
    // An enum with no enumerators, like std::byte, is just a number.
    if constexpr (magic_enum::enum_count<T>() > 0)
        for (const auto& [value, name] : magic_enum::enum_entries<T>())
            type.enumerators.push_back({std::string(name), static_cast<std::int64_t>(value)});
}

template <class T>
void describe_array(TypeInfo& type) {
    static_assert(std::tuple_size_v<T> > 0, "State cannot hold an array of no elements.");
    type.kind = TypeKind::array;
    type.element = &part_slot<typename T::value_type>().build();
    type.length = std::tuple_size_v<T>;
}

template <class T>
void describe_optional(TypeInfo& type) {
    type.kind = TypeKind::optional;
    type.element = &part_slot<typename T::value_type>().build();
    type.contents.size = [](const void* optional) -> std::size_t {
        return static_cast<const T*>(optional)->has_value() ? 1 : 0;
    };
    type.contents.visit = [](const void* optional, FunctionRef<void(const void*)> visitor) {
        if (const T& value = *static_cast<const T*>(optional)) visitor(&*value);
    };
    type.contents.rebuild = [](void* optional, std::size_t size, FunctionRef<bool(void*)> fill) {
        if (size == 0) return static_cast<T*>(optional)->reset();
        fill(&static_cast<T*>(optional)->emplace());
    };
}

template <class... Alternative>
void describe_variant(TypeInfo& type, std::variant<Alternative...>* /*tag*/) {
    using T = std::variant<Alternative...>;
    type.kind = TypeKind::variant;
    (type.fields.push_back({{}, &part_slot<Alternative>().build()}), ...);
    type.contents.size = [](const void* variant) {
        return static_cast<const T*>(variant)->index();
    };
    type.contents.visit = [](const void* variant, FunctionRef<void(const void*)> visitor) {
        std::visit([&](const auto& value) { visitor(&value); }, *static_cast<const T*>(variant));
    };
    type.contents.rebuild = [](void* variant, std::size_t index, FunctionRef<bool(void*)> fill) {
        [&]<std::size_t... I>(std::index_sequence<I...>) {
            static_cast<void>(
                ((I == index && fill(&static_cast<T*>(variant)->template emplace<I>())) || ...));
        }(std::index_sequence_for<Alternative...>{});
    };
}

/// A container's element as a value of its own: a map's has a key that can be written.
template <class T>
struct Writable {
    using Type = T;
};
template <class Key, class Value>
struct Writable<std::pair<const Key, Value>> {
    using Type = std::pair<Key, Value>;
};

template <class T>
void describe_list(TypeInfo& type) {
    using Element = typename Writable<typename T::value_type>::Type;
    type.kind = TypeKind::list;
    type.is_map = requires(T& map, typename T::key_type key) { map.at(key); };
    type.element = &part_slot<Element>().build();
    type.contents.size = [](const void* list) { return static_cast<const T*>(list)->size(); };
    type.contents.heap_bytes = [](const void* list) {
        return heap_size(*static_cast<const T*>(list));
    };
    type.contents.visit = [](const void* list, FunctionRef<void(const void*)> visitor) {
        for (const auto& element : *static_cast<const T*>(list)) visitor(&element);
    };
    type.contents.rebuild = [](void* list, std::size_t size, FunctionRef<bool(void*)> fill) {
        T& elements = *static_cast<T*>(list);
        elements.clear();
        for (; size > 0; --size) {
            Element element{};
            if (!fill(&element)) break;
            elements.insert(elements.end(), std::move(element));
        }
    };
    if constexpr (std::is_trivially_copyable_v<Element> && requires(T& list) { list.data(); }) {
        type.contents.data = [](const void* list) -> const void* {
            return static_cast<const T*>(list)->data();
        };
        type.contents.resize = [](void* list, std::size_t size) -> void* {
            static_cast<T*>(list)->resize(size);
            return static_cast<T*>(list)->data();
        };
    }
}

}  // namespace loam::detail
