#pragma once

// In the browser only.

#include <functional>
#include <string>

namespace loam::detail {

/// Whether to take over a folder that an earlier page stored.
using EarlierFilesJudge = std::function<bool(const std::string& folder, bool from_this_address)>;

/// The page fills the user's folder before the first frame. `judge` must last until then.
void open_page_storage(const std::string& id, const EarlierFilesJudge& judge);

/// Whether any call of commit_user_files has yet to end.
[[nodiscard]] bool commits_pending();

/// The page also asks by itself, while a write has not been stored.
void ask_before_leaving_page(bool ask);

}  // namespace loam::detail
