#pragma once

#include <loam/core/function_ref.hpp>

#include <optional>

namespace loam::detail {

/// In the browser only. The page calls `frame` with the seconds since the last call, until that
/// returns an exit code. The callers' locals stay alive, as they would around a desktop's loop.
[[noreturn]] void hand_loop_to_page(FunctionRef<std::optional<int>(double seconds)> frame);

}  // namespace loam::detail
