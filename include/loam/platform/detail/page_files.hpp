#pragma once

// In the browser only.

#include <string>

namespace loam::detail {

/// The page fetches that file of its site before the first frame. If it is `needed` and does not
/// come, the game does not start.
void fetch_site_file(const std::string& address, bool needed);

/// From the first frame on: where that file is, or the address itself if none has come.
[[nodiscard]] std::string path_of_site_file(const std::string& address);

}  // namespace loam::detail
