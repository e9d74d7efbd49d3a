#pragma once

// The files that a level's path names: a grid of them, or only itself.
//
// A grid is replaced as a whole. Each new file is first written as a hidden draft, the top left one
// last. From then on the drafts are the level, until all are copied into place and that one is
// gone.

#include <loam/core/file.hpp>
#include <loam/core/function_ref.hpp>
#include <loam/core/math.hpp>

#include <string>
#include <string_view>

namespace loam::detail {

class LevelFiles {
public:
    explicit LevelFiles(std::string_view path) : path_(path) {}

    [[nodiscard]] bool is_grid() const;
    [[nodiscard]] std::string name(IVec2 place) const;

    /// How many files a reader should find across and down, at least.
    [[nodiscard]] IVec2 count() const;
    [[nodiscard]] Result<Bytes> read(IVec2 place) const;

    [[nodiscard]] Result<> write(IVec2 count, FunctionRef<Result<Bytes>(IVec2 place)> encode) const;

private:
    [[nodiscard]] std::string draft_name(IVec2 place) const;
    [[nodiscard]] bool has_whole_drafts() const;
    [[nodiscard]] IVec2 count_of(bool drafts) const;
    /// Completes a save whose drafts are whole, and removes all drafts.
    [[nodiscard]] Result<> settle_drafts() const;

    std::string_view path_;
};

}  // namespace loam::detail
