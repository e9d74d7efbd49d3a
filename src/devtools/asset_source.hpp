#pragma once

// The files of the assets folder, as the tools read and write them. A `name` is a path in it.

#include <loam/assets/assets.hpp>
#include <loam/devtools/json_editor.hpp>

namespace loam::detail {

/// Says why not, if the file is in a pack or is read-only.
[[nodiscard]] Result<> check_asset_writable(const Assets& assets, std::string_view name);

/// The file as it is now, whatever the cache holds.
[[nodiscard]] Result<JsonEditor> open_asset(const Assets& assets, std::string_view name);

/// Replaces the file in one step, unless it no longer holds `original`.
[[nodiscard]] Result<> replace_asset(const Assets& assets, std::string_view name,
                                     const Bytes& original, const Bytes& bytes);

/// Makes the file and its folders, unless it is there already or would lie outside the assets.
[[nodiscard]] Result<> create_asset(const Assets& assets, std::string_view name,
                                    std::string_view text);

}  // namespace loam::detail
