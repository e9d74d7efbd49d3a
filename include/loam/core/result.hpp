#pragma once

#include <loam/core/format.hpp>

#include <tl/expected.hpp>

#include <string>

namespace loam {

/// Why something failed, in words for the user: the file, the place, what was found and expected.
struct Error {
    std::string message;
};

/// The outcome of anything that the outside world can make fail.
template <class T = void>
using Result = tl::expected<T, Error>;

/// `return fail("{}: no such level", name);`
template <class... Args>
[[nodiscard]] tl::unexpected<Error> fail(fmt::format_string<Args...> pattern, Args&&... args) {
    return tl::unexpected(Error{format_text(pattern, std::forward<Args>(args)...)});
}

/// Passes an error on: `if (!text) return fail(text.error());`
[[nodiscard]] inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

}  // namespace loam
