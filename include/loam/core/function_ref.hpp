#pragma once

#include <type_traits>
#include <utility>

namespace loam {

template <class Signature>
class FunctionRef;

/// A parameter that borrows a lambda or a function for the length of a call. It never allocates; do
/// not store it.
template <class Return, class... Args>
class FunctionRef<Return(Args...)> {
public:
    template <class F>
        requires(!std::is_same_v<F, FunctionRef> && !std::is_function_v<F> &&
                 std::is_invocable_r_v<Return, const F&, Args...>)
    FunctionRef(const F& callable)
        : callable_(&callable), call_([](const void* target, Args... args) -> Return {
              return static_cast<Return>(
                  (*static_cast<const F*>(target))(std::forward<Args>(args)...));
          }) {}

    template <class F>
        requires(std::is_function_v<F> && std::is_invocable_r_v<Return, F&, Args...>)
    FunctionRef(F& function)
        : callable_(reinterpret_cast<const void*>(&function)),
          call_([](const void* target, Args... args) -> Return {
              return static_cast<Return>(
                  reinterpret_cast<F*>(const_cast<void*>(target))(std::forward<Args>(args)...));
          }) {}

    Return operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

private:
    const void* callable_;
    Return (*call_)(const void*, Args...);
};

}  // namespace loam
