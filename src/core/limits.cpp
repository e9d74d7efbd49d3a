#include <loam/core/limits.hpp>

#include <cstdlib>
#include <limits>

namespace loam {

Result<> check_memory(std::string_view name, std::uint64_t bytes) {
    if (bytes == 0) return {};
    if (bytes <= std::uint64_t{std::numeric_limits<std::ptrdiff_t>::max()}) {
        // Volatile, since a compiler may assume that memory which nobody uses can always be had.
        void* const volatile block = std::malloc(static_cast<std::size_t>(bytes));
        const bool granted = block != nullptr;
        std::free(block);
        if (granted) return {};
    }
    return fail("{}: not enough memory: it needs {} MiB", name, ((bytes - 1) >> 20) + 1);
}

}  // namespace loam
