#include <loam/platform/detail/call_stack.hpp>

#include <dlfcn.h>
#include <execinfo.h>

#include <array>
#include <span>

namespace loam::detail {
namespace {

const void* file_of(const void* code) {
    Dl_info info{};
    return dladdr(code, &info) != 0 ? info.dli_fbase : nullptr;
}

}  // namespace

std::vector<std::uint64_t> call_stack() {
    std::array<void*, 64> frames{};
    const auto count = static_cast<std::size_t>(backtrace(frames.data(), frames.size()));
    const void* const program = file_of(frames.front());
    std::vector<std::uint64_t> addresses;
    bool interrupted = false;
    for (const void* const frame : std::span(frames).first(count)) {
        const bool own = file_of(frame) == program;
        // A frame holds where its call returns to, unless a signal stopped it.
        if (own)
            addresses.push_back(reinterpret_cast<std::uintptr_t>(frame) -
                                reinterpret_cast<std::uintptr_t>(program) - (interrupted ? 0 : 1));
        interrupted = !own;
    }
    return addresses;
}

}  // namespace loam::detail
