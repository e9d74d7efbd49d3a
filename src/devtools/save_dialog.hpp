#pragma once

#include "write_back.hpp"

namespace loam::detail {

/// Shows what could go into a file, lets the user choose, and writes that.
class SaveDialog {
public:
    explicit SaveDialog(WorldEditor& editor) : editor_(editor) {}

    void open_prefab_of(Entity entity);
    void open_resource(const TypeInfo& type, const std::string& file);
    /// For the selection.
    void open_new_prefab();
    /// True in the frame in which it writes.
    bool show();

private:
    void open(std::function<Result<ProposedFile>()> propose);
    void show_rows();
    void show_row(Difference& row);
    bool save();

    WorldEditor& editor_;
    std::function<Result<ProposedFile>()> propose_;
    std::optional<ProposedFile> proposal_;
    std::string problem_;
    bool wants_name_ = false;  ///< The field for a new file's name is to get the keyboard.
};

}  // namespace loam::detail
