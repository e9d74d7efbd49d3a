// GCC's C++ library keeps two variables for std::call_once, which std::future uses too, in GCC's
// emulation of thread-local storage. Clang uses the real one of Windows, and so does not find them.

#include <mutex>

// NOLINTBEGIN(bugprone-*, readability-identifier-naming)
namespace std {

__thread void* __once_callable;
__thread void (*__once_call)();

extern "C" void __once_proxy() {
    __once_call();
}

}  // namespace std
// NOLINTEND(bugprone-*, readability-identifier-naming)
