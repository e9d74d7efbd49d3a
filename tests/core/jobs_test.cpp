#include "support/allocations.hpp"

#include <loam/core/jobs.hpp>

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>
#include <vector>

namespace loam {
namespace {

TEST(JobThreads, RunEveryIndexExactlyOnce) {
    for (const int threads : {1, 2, 5}) {
        JobPool pool(threads);
        EXPECT_EQ(pool.threads(), threads);
        for (std::size_t count = 0; count < 200; ++count) {
            std::vector<int> calls(count);
            pool.run(count, [&](std::size_t index) { ++calls[index]; });
            ASSERT_THAT(calls, testing::Each(1));
        }
    }
}

TEST(JobThreads, ReallyOverlap) {
    JobPool pool(2);
    std::atomic<int> arrived{0};
    // Neither job can end before the other has begun.
    pool.run(2, [&](std::size_t) {
        ++arrived;
        while (arrived < 2) std::this_thread::yield();
    });
    EXPECT_EQ(arrived, 2);
}

TEST(JobThreads, AJobMayRunJobs) {
    JobPool pool(3);
    std::atomic<int> calls{0};
    pool.run(8, [&](std::size_t) { pool.run(8, [&](std::size_t) { ++calls; }); });
    EXPECT_EQ(calls, 64);
}

TEST(JobThreads, AnExceptionReachesTheCallerAndThePoolLivesOn) {
    JobPool pool(3);
    const auto throwing = [](std::size_t index) {
        if (index == 7) throw std::runtime_error("seven");
    };
    EXPECT_THROW(pool.run(50, throwing), std::runtime_error);
    std::atomic<int> calls{0};
    pool.run(50, [&](std::size_t) { ++calls; });
    EXPECT_EQ(calls, 50);
}

int doubled(int number) {
    return 2 * number;
}

TEST(FunctionRef, TakesAPlainFunction) {
    EXPECT_EQ(FunctionRef<long(int)>(doubled)(21), 42);
}

TEST(JobThreads, RunningAllocatesNothing) {
    JobPool pool(3);
    EXPECT_EQ(test::count_allocations([&] { pool.run(100, [](std::size_t) {}); }), 0U);
    EXPECT_EQ(test::count_allocations([] { const JobPool other(1); }), 1U);
}

}  // namespace
}  // namespace loam
