#include <loam/platform/detail/signals.hpp>
#include <loam/platform/system.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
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

}  // namespace
}  // namespace loam::test
