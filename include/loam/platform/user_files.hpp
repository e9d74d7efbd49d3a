#pragma once

// Writing the player's files, and hearing how it went. A browser stores them a moment after
// `write_bytes` has returned, and may refuse then:
//
//     commit_user_files([path] { return add_to_table(path); },
//                       [this](const Result<>& stored) { notice_ = stored ? "Saved" : "Not saved";
//                       });

#include <loam/core/result.hpp>

#include <functional>
#include <string>

namespace loam {

/// Runs `change`, and tells `done` whether it worked and all that this frame wrote to the user's
/// folder is stored for good. Either may be empty; without `done`, a failure is logged, and a
/// browser shows it on the page.
///
/// A desktop calls both at once. A browser calls them between frames, before `run` destroys any
/// plugin, and lets no other tab write while `change` reads and rewrites a file.
void commit_user_files(std::function<Result<>()> change,
                       std::function<void(const Result<>&)> done = {});

/// What to put before a file name that the player has typed. On a desktop it is empty, for the
/// current folder. In a browser it is a folder that lasts, and each file that is written to it is
/// also offered as a download.
[[nodiscard]] std::string documents_folder();

namespace detail {
/// Whether commit_user_files returns before it has called `done`.
[[nodiscard]] bool commits_take_time();
}  // namespace detail

}  // namespace loam
