#pragma once

#include "documents.hpp"

namespace loam::editor {

/// Keeps a copy of the unsaved documents in a file of its own, for after a crash.
class Recovery {
public:
    explicit Recovery(std::string file) : file_(std::move(file)) {}

    /// Restores what an earlier run left unsaved. A copy that cannot be read is set aside, and the
    /// error says where.
    Result<> recover(Documents& documents);
    /// Brings the copy up to date, which takes no time if it is. With nothing unsaved there is
    /// none.
    Result<> keep(const Documents& documents);
    /// For work that is given up.
    Result<> discard();

private:
    std::string file_;
    std::uint64_t revision_kept_ = 0;
    bool is_ours_ = false;  ///< Another editor may have the same project open.
};

}  // namespace loam::editor
