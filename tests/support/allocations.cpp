#include "allocations.hpp"

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations{0};
std::atomic<std::size_t> bytes_in_use{0};

#ifdef _WIN32
// The size and the alignment of a block lie before it, since Windows tells one only for the other.
struct Header {
    std::size_t size;
    std::size_t boundary;
};

void* take_block(std::size_t size, std::size_t boundary) {
    static_assert(sizeof(Header) <= alignof(std::max_align_t));
    if (size > PTRDIFF_MAX) return nullptr;
    auto* const start = static_cast<char*>(_aligned_malloc(boundary + size, boundary));
    return start == nullptr ? nullptr
                            : new (start + boundary - sizeof(Header)) Header{size, boundary} + 1;
}
std::size_t size_of_block(void* memory) {
    return static_cast<Header*>(memory)[-1].size;
}
void free_block(void* memory) {
    _aligned_free(static_cast<char*>(memory) - static_cast<Header*>(memory)[-1].boundary);
}
#else
void* take_block(std::size_t size, std::size_t boundary) {
    void* memory = nullptr;
    return posix_memalign(&memory, boundary, size) == 0 ? memory : nullptr;
}
std::size_t size_of_block(void* memory) {
    return malloc_usable_size(memory);
}
void free_block(void* memory) {
    std::free(memory);
}
#endif

void* allocate(std::size_t size, std::align_val_t alignment = {}) noexcept {
    allocations.fetch_add(1, std::memory_order_relaxed);
    const auto boundary = std::max(static_cast<std::size_t>(alignment), alignof(std::max_align_t));
    void* const memory = take_block(std::max<std::size_t>(size, 1), boundary);
    if (memory != nullptr) bytes_in_use.fetch_add(size_of_block(memory), std::memory_order_relaxed);
    return memory;
}

void release(void* memory) noexcept {
    if (memory == nullptr) return;
    bytes_in_use.fetch_sub(size_of_block(memory), std::memory_order_relaxed);
    free_block(memory);
}

void* or_throw(void* memory) {
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

}  // namespace

// Every form is replaced, because a sanitizer's own forms do not forward to one another.
// clang-format off
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void* operator new(std::size_t size) { return or_throw(allocate(size)); }
void* operator new[](std::size_t size) { return or_throw(allocate(size)); }
void* operator new(std::size_t size, std::align_val_t to) { return or_throw(allocate(size, to)); }
void* operator new[](std::size_t size, std::align_val_t to) { return or_throw(allocate(size, to)); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new(std::size_t size, std::align_val_t to, const std::nothrow_t&) noexcept { return allocate(size, to); }
void* operator new[](std::size_t size, std::align_val_t to, const std::nothrow_t&) noexcept { return allocate(size, to); }
void operator delete(void* memory) noexcept { release(memory); }
void operator delete[](void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { release(memory); }
void operator delete[](void* memory, std::align_val_t) noexcept { release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t, std::align_val_t) noexcept { release(memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// clang-format on

std::size_t loam::test::heap_in_use() {
    return bytes_in_use.load();
}

std::size_t loam::test::count_allocations(FunctionRef<void()> work) {
    const std::size_t before = allocations.load();
    work();
    return allocations.load() - before;
}
