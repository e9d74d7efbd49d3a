#include <loam/core/clock.hpp>

#include <chrono>

double loam::monotonic_seconds() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(now).count();
}
