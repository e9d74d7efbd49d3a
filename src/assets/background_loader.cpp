#include "background_loader.hpp"

#include <loam/core/clock.hpp>
#include <loam/core/detail/signal_stack.hpp>

namespace loam::detail {
namespace {

// A browser's decoders live on its main thread.
#ifdef __EMSCRIPTEN__
constexpr bool has_own_thread = false;
#else
constexpr bool has_own_thread = true;
#endif

}  // namespace

BackgroundLoader::~BackgroundLoader() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void BackgroundLoader::add(Job job) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(job));
    if (has_own_thread && !thread_.joinable()) thread_ = std::thread([this] { work(); });
    changed_.notify_all();
}

std::optional<BackgroundLoader::Job> BackgroundLoader::take_finished() {
    const std::scoped_lock lock(mutex_);
    if (finished_.empty()) return std::nullopt;
    Job job = std::move(finished_.front());
    finished_.pop_front();
    return job;
}

void BackgroundLoader::wait_until_idle() {
    std::unique_lock lock(mutex_);
    while (!has_own_thread && !waiting_.empty()) load_next(lock);
    changed_.wait(lock, [&] { return waiting_.empty() && !working_; });
}

void BackgroundLoader::run_time_slice() {
    if (has_own_thread) return;
    constexpr double milliseconds = 8;
    std::unique_lock lock(mutex_);
    for (const Stopwatch stopwatch; !waiting_.empty() && stopwatch.milliseconds() < milliseconds;)
        load_next(lock);
}

void BackgroundLoader::work() {
    [[maybe_unused]] SignalStack signal_stack;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        load_next(lock);
    }
}

void BackgroundLoader::load_next(std::unique_lock<std::mutex>& lock) {
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    working_ = true;

    lock.unlock();
    job.result = load_file(job.loader, job.path);
    lock.lock();

    finished_.push_back(std::move(job));
    working_ = false;
    changed_.notify_all();
}

}  // namespace loam::detail
