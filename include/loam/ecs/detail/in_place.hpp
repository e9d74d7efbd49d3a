#pragma once

// `auto [a, b] = ...` names the components themselves, so `auto a = ...` looks as if it did too.
// But it would be a copy, whose writes are lost. So a lone writable component is handed out under a
// type that adds nothing to it, except that `auto` cannot copy it.

#include <loam/core/reflect.hpp>

#include <type_traits>
#include <utility>

namespace loam::detail {

template <class T>
void refuse_copy() {
    compile_error([] {
        return "This copies a writable " + spelled<T>() +
               ", so writes to it would be lost. Take it by reference, as in `for (auto& value : "
               "query)`, or ask for it as const. For a copy on purpose, name its type in place of "
               "`auto`.";
    });
}

/// Has the layout of a T, and converts to one.
template <class T>
struct InPlace : T {
    InPlace(InPlace& other) : InPlace(std::as_const(other)) { refuse_copy<T>(); }
    InPlace(const InPlace&) = default;
    InPlace(InPlace&&) = default;  // NOLINT(performance-noexcept-move-constructor)
    InPlace& operator=(const InPlace&) = default;
    InPlace& operator=(InPlace&&) = default;  // NOLINT(performance-noexcept-move-constructor)
    using T::operator=;
};

template <class T>
    requires std::is_enum_v<T>
struct InPlace<T> {
    InPlace(InPlace& other) : value_(other.value_) { refuse_copy<T>(); }
    InPlace(const InPlace&) = default;
    InPlace& operator=(const InPlace&) = default;
    InPlace& operator=(T value) {
        value_ = value;
        return *this;
    }

    operator T&() { return value_; }
    operator const T&() const { return value_; }
    template <class Number>
        requires std::is_arithmetic_v<Number>
    explicit operator Number() const {
        return static_cast<Number>(value_);
    }
    T* operator&() { return &value_; }
    const T* operator&() const { return &value_; }

private:
    T value_;
};

template <class T>
struct Original<InPlace<T>> {
    using Type = T;
};

/// A marker has nothing to lose, and no type can stand in for a final or polymorphic class.
template <class T>
concept Guardable = (std::is_class_v<T> || std::is_enum_v<T>) && !std::is_const_v<T> &&
                    !std::is_empty_v<T> && !std::is_final_v<T> && !std::is_polymorphic_v<T>;

/// A writable component as an InPlace, and any other value as it is.
template <class Value>
decltype(auto) in_place(Value&& value) {
    using T = std::remove_reference_t<Value>;
    if constexpr (std::is_lvalue_reference_v<Value> && Guardable<T>) {
        return reinterpret_cast<InPlace<T>&>(value);
    } else {
        return static_cast<Value>(value);
    }
}

// A function that takes components by value copies on purpose. It has one form for Plain values,
// and another that makes them so with `plain`.

template <class T>
concept Plain = std::is_same_v<typename Original<T>::Type, T>;

template <class... Value>
concept AnyInPlace = (!Plain<std::remove_cvref_t<Value>> || ...);

template <class Value>
typename Original<std::remove_cvref_t<Value>>::Type plain(Value&& value) {
    return std::forward<Value>(value);
}

}  // namespace loam::detail
