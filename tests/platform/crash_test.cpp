#include <loam/core/jobs.hpp>
#include <loam/platform/detail/signals.hpp>
#include <loam/platform/system.hpp>

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <thread>

namespace loam::test {
namespace {

// The pieces of a parallel system tend to panic together.
TEST(CrashDeathTest, ASecondCrashWaitsForTheReportOfTheFirst) {
    const auto crash_twice = [] {
        const detail::CrashWatch watch([] {
            std::thread([] { std::abort(); }).detach();
            sleep_seconds(0.2);
            return std::string("the report is whole");
        });
        std::abort();
    };
    EXPECT_DEATH(crash_twice(), "the report is whole");
}

void overflow_the_stack(const volatile char* caller) {
    std::array<volatile char, 256> frame{};
    if (*caller == 0) overflow_the_stack(frame.data());
    frame[1] = 1;
}

TEST(CrashDeathTest, AStackOverflowIsReportedFromMainAndFromAWorker) {
    const auto crash = [](bool on_worker) {
        const detail::CrashWatch watch([] { return std::string("it was reported"); });
        const std::thread::id main_thread = std::this_thread::get_id();
        JobPool(2).run(2, [&](std::size_t /*index*/) {
            const volatile char start = 0;
            if ((std::this_thread::get_id() != main_thread) == on_worker)
                overflow_the_stack(&start);
            sleep_seconds(30);  // This leaves the second job to the other thread.
        });
    };
    EXPECT_DEATH(crash(false), "it was reported");
    EXPECT_DEATH(crash(true), "it was reported");
}

}  // namespace
}  // namespace loam::test
