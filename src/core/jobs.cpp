#include <loam/core/assert.hpp>
#include <loam/core/detail/signal_stack.hpp>
#include <loam/core/jobs.hpp>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace loam {
namespace {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

// Waking a sleeping thread takes tens of microseconds, and a frame forks many times in a row. So a
// thread polls for about that long before it sleeps.
template <class Condition>
void poll_briefly(const Condition& done) {
    for (int attempt = 0; attempt < 200 && !done(); ++attempt) std::this_thread::yield();
}

struct Batch {
    FunctionRef<void(std::size_t)> job;
    std::size_t count;
    std::atomic<std::size_t> next{0};
    std::atomic_flag failed{};
    std::exception_ptr failure{};

    void work() {
        try {
            for (std::size_t index = next++; index < count; index = next++) job(index);
        } catch (...) {
            if (!failed.test_and_set()) failure = std::current_exception();
        }
    }
};

}  // namespace

class JobPool::Workers {
public:
    /// If this throws, the destructor still ends the threads that have started.
    void start(int count) {
        for (int i = 0; i < count; ++i) threads_.emplace_back([this] { serve(); });
    }

    ~Workers() {
        announce([&] { stopping_ = true; });
        for (std::thread& thread : threads_) thread.join();
    }

    [[nodiscard]] int count() const { return static_cast<int>(threads_.size()); }

    /// Finishes the batch together with the workers, unless they are busy with another.
    bool try_share(Batch& batch) {
        if (threads_.empty() || busy_.exchange(true)) return false;
        announce([&] { batch_ = &batch; });
        batch.work();
        {
            // A worker that wakes late finds no batch, so nobody has to wait for it.
            const std::scoped_lock lock(mutex_);
            batch_ = nullptr;
        }
        wait(all_left_, [&] { return helping_ == 0; });
        busy_ = false;
        return true;
    }

private:
    template <class Change>
    void announce(const Change& change) {
        {
            const std::scoped_lock lock(mutex_);
            change();
            ++announcements_;
        }
        announced_.notify_all();
    }

    template <class Condition>
    std::unique_lock<std::mutex> wait(std::condition_variable& signal, const Condition& done) {
        poll_briefly(done);
        std::unique_lock lock(mutex_);
        signal.wait(lock, done);
        return lock;
    }

    void serve() {
        [[maybe_unused]] detail::SignalStack signal_stack;
        for (unsigned heard = 0;;) {
            std::unique_lock lock = wait(announced_, [&] { return announcements_ != heard; });
            heard = announcements_;
            if (stopping_) return;
            Batch* batch = batch_;
            if (batch == nullptr) continue;

            ++helping_;
            lock.unlock();
            batch->work();
            lock.lock();
            if (--helping_ == 0) all_left_.notify_one();
        }
    }

    std::atomic<bool> busy_{false};
    std::mutex mutex_;
    std::condition_variable announced_;
    std::condition_variable all_left_;
    // Written under the mutex. The two atomics are also polled without it.
    std::atomic<unsigned> announcements_{0};
    std::atomic<int> helping_{0};
    Batch* batch_ = nullptr;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

JobPool::JobPool(int threads) {
    require(threads >= 0, "a JobPool cannot have {} threads; pass 0 for one a core", threads);
    if (threads == 0) threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    workers_ = std::make_unique<Workers>();
    try {
        workers_->start(has_threads ? threads - 1 : 0);
    } catch (const std::exception&) {
        // Those that did start have taken the memory that the work would need.
        workers_ = std::make_unique<Workers>();
        was_refused_ = true;
    }
}

JobPool::~JobPool() = default;

int JobPool::threads() const {
    return workers_->count() + 1;
}

void JobPool::run(std::size_t count, FunctionRef<void(std::size_t)> job) {
    Batch batch{job, count};
    if (count < 2 || !workers_->try_share(batch)) batch.work();
    if (batch.failure) std::rethrow_exception(batch.failure);
}

}  // namespace loam
