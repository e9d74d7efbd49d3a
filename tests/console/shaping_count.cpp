// The linker sends every call of HarfBuzz's shaper through here. This is no part of a test file,
// because a build with LOAM_TESTS_NAMED leaves some of those out.

#include "shaping_count.hpp"

namespace {
int shaping_calls = 0;
}

int loam::test::texts_shaped() {
    return shaping_calls;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void __real_hb_shape(void* font, void* buffer, const void* features, unsigned count);
extern "C" void __wrap_hb_shape(void* font, void* buffer, const void* features, unsigned count) {
    ++shaping_calls;
    __real_hb_shape(font, buffer, features, count);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
