#pragma once

#include <array>
#include <cstddef>

namespace loam::detail {

/// While it lives, a crash of this thread is handled in this object's memory, since a stack that
/// has overflowed has no room for that. Each thread that runs a game's code starts with one as a
/// local variable. Only Linux needs it.
class SignalStack {
#ifdef __linux__
public:
    SignalStack();
    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;
    ~SignalStack();

private:
    std::array<std::byte, std::size_t{256} << 10> memory_;
#endif
};

}  // namespace loam::detail
