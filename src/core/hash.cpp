#include <loam/core/hash.hpp>

// xxHash would include it inside extern "C", which Emscripten's version cannot bear.
#ifdef __wasm_simd128__
#include <arm_neon.h>
#endif

#define XXH_INLINE_ALL
#include <xxhash.h>

std::uint64_t loam::hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}
