#pragma once

// How each kind of standard type is described. reflect.hpp chooses among these.

#include <loam/core/detail/enumerators.hpp>
#include <loam/core/detail/heap_size.hpp>
#include <loam/core/detail/state_mistakes.hpp>
#include <loam/core/detail/type_slot.hpp>

#include <array>
#include <new>
#include <type_traits>
#include <utility>
#include <variant>

namespace loam::detail {

template <class T>
TypeSlot& part_slot() {
    if constexpr (Transient<T>) mistakes::refuse<T>();
    return type_slot<T>;
}

template <class T>
void describe_lifetime(TypeInfo::Lifetime& lifetime) {
    if constexpr (std::is_default_constructible_v<T>)
        // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): loading fills it in.
        lifetime.construct = [](void* at) { ::new (at) T{}; };
    if constexpr (!std::is_trivially_destructible_v<T>)
        lifetime.destroy = [](void* at) { static_cast<T*>(at)->~T(); };
    if constexpr (!std::is_trivially_copyable_v<T>) {
        lifetime.move = [](void* to, void* from) {
            ::new (to) T(std::move(*static_cast<T*>(from)));
        };
        if constexpr (!Transient<T> && std::is_copy_constructible_v<T>)
            lifetime.copy = [](void* to, const void* from) {
                ::new (to) T(*static_cast<const T*>(from));
            };
        if constexpr (!Transient<T> && std::is_copy_assignable_v<T>)
            lifetime.assign = [](void* to, const void* from) {
                *static_cast<T*>(to) = *static_cast<const T*>(from);
            };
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
    describe_enumerators<T>(type);
}

template <class T>
void describe_array(TypeInfo& type) {
    type.kind = TypeKind::array;
    type.element = &type_slot<typename T::value_type>.build();
    type.length = std::tuple_size_v<T>;
}

template <class T>
void describe_optional(TypeInfo& type) {
    type.kind = TypeKind::optional;
    type.element = &type_slot<typename T::value_type>.build();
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
    (type.fields.push_back({{}, &type_slot<Alternative>.build()}), ...);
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

template <class T>
void describe_list(TypeInfo& type) {
    using Element = typename Writable<typename T::value_type>::Type;
    type.kind = TypeKind::list;
    type.is_map = requires(T& map, typename T::key_type key) { map.at(key); };
    type.element = &type_slot<Element>.build();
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
            // A vector's `insert` takes long to compile.
            if constexpr (requires { elements.push_back(std::move(element)); })
                elements.push_back(std::move(element));
            else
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
