#pragma once

#include <loam/core/function_ref.hpp>

#include <cstddef>

namespace loam::test {

/// How often any thread called operator new while `work` ran.
std::size_t count_allocations(FunctionRef<void()> work);

/// The size of all blocks from operator new that have not been deleted.
std::size_t heap_in_use();

}  // namespace loam::test
