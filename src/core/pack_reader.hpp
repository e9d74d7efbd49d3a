#pragma once

#include <loam/core/file.hpp>

#include <optional>

namespace loam::detail {

/// A path that leads to a pack or into one.
struct PackPath {
    std::string pack;
    std::string inside;  ///< Empty for the pack itself.

    [[nodiscard]] static std::optional<PackPath> of(std::string_view path);

    [[nodiscard]] bool is_file() const;
    /// Those below it, relative to it.
    [[nodiscard]] std::vector<std::string> files() const;
    [[nodiscard]] Result<Bytes> read(std::size_t limit) const;
};

/// A part of a file on the disk.
[[nodiscard]] Result<Bytes> read_range(std::string_view path, std::uint64_t offset,
                                       std::size_t size);

}  // namespace loam::detail
