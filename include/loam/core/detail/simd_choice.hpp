#pragma once

#include <cstdlib>
#include <string_view>

namespace loam::detail {

/// Whether LOAM_SIMD asks for the instructions that every processor has, in place of the best.
[[nodiscard]] inline bool wants_baseline_simd() {
    static const bool baseline = [] {
        const char* const wanted = std::getenv("LOAM_SIMD");
        return wanted != nullptr && std::string_view(wanted) == "baseline";
    }();
    return baseline;
}

}  // namespace loam::detail
