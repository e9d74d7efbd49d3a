#pragma once

#include <loam/core/function_ref.hpp>

#include <cstddef>
#include <memory>

namespace loam {

/// Fork and join over a fixed set of threads. Running jobs allocates nothing.
class JobPool {
public:
    /// `threads` counts the caller's, so 1 starts none. 0 means one for each core.
    explicit JobPool(int threads = 0);
    JobPool(const JobPool&) = delete;
    JobPool& operator=(const JobPool&) = delete;
    ~JobPool();

    [[nodiscard]] int threads() const;
    /// Whether the system could not start that many. The pool then has the caller's thread alone.
    [[nodiscard]] bool was_refused() const { return was_refused_; }

    /// Calls `job` once with each index below `count`, in any order, and returns when all are done.
    /// For a result that does not depend on the threads, let each index write to a place of its
    /// own.
    ///
    /// While the pool is busy, as it is inside a job, the caller's thread does all the work. An
    /// exception that a job throws is rethrown here.
    void run(std::size_t count, FunctionRef<void(std::size_t)> job);

private:
    class Workers;
    std::unique_ptr<Workers> workers_;
    bool was_refused_ = false;
};

}  // namespace loam
