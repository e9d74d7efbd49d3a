#pragma once

#include <loam/core/result.hpp>
#include <loam/floors/finding.hpp>

#include <map>

namespace loam::detail {

/// An error whose message begins with the file's name, as those of all readers do.
[[nodiscard]] Finding finding_from(const Error& error, const std::string& file);

/// The images in a folder and below it, by their paths from there without the extension.
[[nodiscard]] std::map<std::string, std::string, std::less<>>
list_pictures(const std::string& folder);

}  // namespace loam::detail
