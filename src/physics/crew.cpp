#include "crew.hpp"

#include <algorithm>
#include <thread>

namespace loam::physics {
namespace {

std::uint32_t start_of(std::uint64_t stretch) {
    return static_cast<std::uint32_t>(stretch);
}

std::uint32_t size_of(std::uint64_t stretch) {
    return static_cast<std::uint32_t>(stretch >> 32) - start_of(stretch);
}

/// It gives way now and then, in case the thread that it waits for has no core.
template <class Condition>
void spin_until(const Condition& done) {
    constexpr unsigned patience = 1 << 14;
    for (unsigned spins = 1; !done(); ++spins)
        if (spins % patience == 0) std::this_thread::yield();
}

}  // namespace

void Crew::gather(JobPool* jobs, FunctionRef<void()> lead) {
    if (jobs == nullptr || jobs->threads() == 1) return lead();
    members_ = std::min(static_cast<std::size_t>(jobs->threads()), most_members);
    dismissed_ = false;
    // Jobs are taken in order, so nobody waits for a leader that has not begun.
    jobs->run(members_, [&](std::size_t member) {
        if (member > 0) return help(member);
        try {
            lead();
        } catch (...) {
            dismissed_ = true;
            throw;
        }
        dismissed_ = true;
    });
    members_ = 1;
}

void Crew::share(std::uint32_t count, std::uint32_t grain, Task task) {
    if (count == 0) return;
    if (members_ == 1 || count <= grain) return task(0, count);
    task_ = &task;
    count_ = count;
    grain_ = grain;
    const std::uint32_t parts = (count + grain - 1) / grain;
    unfinished_.store(parts, std::memory_order_relaxed);
    for (std::size_t member = members_; member-- > 0;) {
        const std::uint64_t first = std::uint64_t{parts} * member / members_;
        const std::uint64_t end = std::uint64_t{parts} * (member + 1) / members_;
        stretches_[member].left.store(end << 32 | first, std::memory_order_release);
    }
    work(0);
    spin_until([&] { return unfinished_.load(std::memory_order_acquire) == 0; });
}

void Crew::help(std::size_t member) {
    while (!dismissed_) {
        spin_until([&] {
            return size_of(stretches_[member].left.load(std::memory_order_relaxed)) > 0 ||
                   dismissed_;
        });
        work(member);
    }
}

// A member takes its own stretch from the front, and then what is left of others from the back.
void Crew::work(std::size_t member) {
    std::uint32_t finished = 0;
    for (std::size_t turn = 0; turn < members_; ++turn) {
        std::atomic<std::uint64_t>& stretch = stretches_[(member + turn) % members_].left;
        for (std::uint64_t left = stretch.load(std::memory_order_relaxed); size_of(left) > 0;) {
            const std::uint32_t taken = (size_of(left) + 1) / 2;
            const std::uint32_t first = start_of(left) + (turn == 0 ? 0 : size_of(left) - taken);
            const std::uint64_t rest =
                turn == 0 ? left + taken : left - (std::uint64_t{taken} << 32);
            if (!stretch.compare_exchange_weak(left, rest, std::memory_order_acquire,
                                               std::memory_order_relaxed))
                continue;
            (*task_)(first* grain_, std::min((first + taken) * grain_, count_));
            finished += taken;
            left = rest;
        }
    }
    if (finished > 0) unfinished_.fetch_sub(finished, std::memory_order_release);
}

}  // namespace loam::physics
