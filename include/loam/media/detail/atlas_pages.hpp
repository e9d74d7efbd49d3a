#pragma once

// Telling a page of another packing from one that somebody has painted over.

#include <loam/core/file.hpp>
#include <loam/media/atlas.hpp>

namespace loam::detail {

/// What AtlasPage::hash holds of a file.
[[nodiscard]] std::string digest(std::span<const std::byte> bytes);

/// Adds a hash of the pixels as they are compressed, so it stops matching with any edit.
void seal_page(Bytes& png);

/// Fails if a page beside the atlas at `path` is from another packing. One that is missing is left
/// for whoever loads it to report.
[[nodiscard]] Result<> check_pages_belong(const Atlas& atlas, std::string_view path);

}  // namespace loam::detail
