#pragma once

// How a mistake in a game's code becomes one compiler error, whose text names the game's own types.
//
// A game's build puts this file before each source file, so that the compiler prints no long chain
// of includes above the message.

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++26-extensions"

namespace loam::detail {

/// Fails with the std::string that the lambda returns. Call it in a branch of `if constexpr`, and
/// leave all that the mistake would break to the other branch.
template <class Message>
auto compile_error(
    Message /*message*/) {  // `auto` makes it fail at once, before any error that follows.
    static_assert(false, Message{}());
}

}  // namespace loam::detail

#pragma GCC diagnostic pop
