#pragma once

// Names at compile time, as the compiler spells them.

#include <string>
#include <string_view>

namespace loam::detail {

template <class... T>
struct TypeList {};

// GCC leaves a function's own namespace out of the names that it prints.
namespace spelling {
template <class... Subject>
consteval const char* of_types() {
    return __PRETTY_FUNCTION__;
}
template <auto... Subject>
consteval const char* of_values() {
    return __PRETTY_FUNCTION__;
}
}  // namespace spelling

/// The template arguments in the signature of a function above.
constexpr std::string subject_of(std::string_view signature) {
    signature.remove_prefix(signature.find('=') + 3);
    signature.remove_suffix(2);
    if (signature.starts_with('&')) signature.remove_prefix(1);
    constexpr std::string_view unnamed = "(anonymous namespace)::";
    std::string subject;
    while (!signature.empty()) {
        const bool skips = signature.starts_with(unnamed);
        if (!skips) subject += signature.front();
        signature.remove_prefix(skips ? unnamed.size() : 1);
    }
    return subject;
}

/// With commas between them. It is for messages only, since compilers differ. Files use
/// TypeKey::name.
template <class... T>
constexpr std::string spelled() {
    return subject_of(spelling::of_types<T...>());
}

template <auto Value>
constexpr std::string spelled() {
    return subject_of(spelling::of_values<Value>());
}

}  // namespace loam::detail
