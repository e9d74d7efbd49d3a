#include "background_loader.hpp"

namespace loam::detail {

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
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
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
    changed_.wait(lock, [&] { return waiting_.empty() && !working_; });
}

void BackgroundLoader::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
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
}

}  // namespace loam::detail
