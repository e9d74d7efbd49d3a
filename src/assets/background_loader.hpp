#pragma once

#include "asset_file.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace loam::detail {

/// Reads and decodes files in order, on a thread that starts with the first of them.
class BackgroundLoader {
public:
    struct Job {
        const TypeKey* type = nullptr;
        std::uint64_t id = 0;
        ErasedLoader loader;
        std::string path;
        LoadedFile result{};
    };

    BackgroundLoader() = default;
    BackgroundLoader(const BackgroundLoader&) = delete;
    BackgroundLoader& operator=(const BackgroundLoader&) = delete;
    /// Drops the jobs that have not begun.
    ~BackgroundLoader();

    void add(Job job);
    [[nodiscard]] std::optional<Job> take_finished();
    void wait_until_idle();
    /// Where it has no thread, it works in the caller's for a part of a frame.
    void run_time_slice();

private:
    void work();
    void load_next(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::deque<Job> finished_;
    bool working_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace loam::detail
