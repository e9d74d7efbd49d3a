#pragma once

#include <loam/core/result.hpp>

#include <new>
#include <string_view>

namespace loam {

/// The Result that `work` returns, or an error that names `name` if memory runs out in it. It is
/// for work whose needs cannot be told beforehand; check_memory refuses the rest sooner.
template <class Work>
[[nodiscard]] auto unless_out_of_memory(std::string_view name, const Work& work)
    -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail("{}: not enough memory", name);
    }
}

}  // namespace loam
