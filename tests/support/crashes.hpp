#pragma once

// Stopping a writer wherever it syncs, which is before and after each change that it makes. A test
// program that uses this lists crashes.cpp among its sources.

#include <loam/core/function_ref.hpp>

#include <functional>
#include <string>

namespace loam::test {

/// Runs `work` in a child process, which is killed at its sync of that number, counted from 0.
/// False if the work ended before that.
bool killed_at_sync(int number, FunctionRef<void()> work);

/// Runs `work`, and calls `listener` with the path of each file or folder that it is about to sync.
void watch_syncs(const std::function<void(const std::string& path)>& listener,
                 FunctionRef<void()> work);

}  // namespace loam::test
