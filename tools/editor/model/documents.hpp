#pragma once

#include "text_file.hpp"

#include <loam/core/function_ref.hpp>
#include <loam/floors/project.hpp>

#include <map>
#include <optional>

namespace loam::editor {

/// A file's bytes, or nothing where there is no file.
using Contents = std::optional<std::string>;

struct Document {
    Contents saved;  ///< What the disk held when it was last read or written.
    Contents current;
};
using DocumentsByPath = std::map<std::string, Document, std::less<>>;

struct FileLine {
    std::string file;
    int line = 0;
};

/// The files as they are with all edits, and one history for them all. A file is read from the
/// disk until it is first edited, and only `save` ever writes.
class Documents {
public:
    [[nodiscard]] bool exists(const std::string& path) const;
    /// A file that does not exist is empty.
    [[nodiscard]] Result<TextFile> read(const std::string& path) const;
    [[nodiscard]] Drafts drafts() const;
    /// Stops reading the file from the disk, as its first edit does. For an edit that starts from a
    /// copy of its text, and so would miss what another program does meanwhile.
    Result<> hold(const std::string& path);
    /// It grows with every change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    // All changes until `finish_step` are one step of the history, with the first one's label.

    Result<> write(std::string_view label, const std::string& path, const TextFile& text);
    Result<> remove(std::string_view label, const std::string& path);
    /// If `change` fails, nothing changes.
    Result<> edit(std::string_view label, const std::string& path,
                  FunctionRef<Result<>(TextFile&)> change);
    /// A step that leaves all as it was is forgotten.
    void finish_step();
    void cancel_step();
    [[nodiscard]] bool in_step() const { return !open_.files.empty(); }

    /// Each returns where it changed something, or nothing at that end of the history.
    std::optional<FileLine> undo() { return travel(past_, future_); }
    std::optional<FileLine> redo() { return travel(future_, past_); }
    /// Empty if there is no such step.
    [[nodiscard]] std::string_view undo_label() const;
    [[nodiscard]] std::string_view redo_label() const;

    [[nodiscard]] bool is_unsaved(std::string_view path) const;
    [[nodiscard]] bool has_unsaved() const;
    [[nodiscard]] DocumentsByPath unsaved() const;
    /// Takes back, as one step, what `unsaved` gave in an earlier run.
    void restore(const DocumentsByPath& documents);

    /// The unsaved files that another program has changed meanwhile.
    [[nodiscard]] std::vector<std::string> conflicts() const;
    /// Writes the unsaved files, each in one piece, and refuses if there are conflicts. Whatever
    /// it could not write stays unsaved.
    Result<> save();
    /// Ends a conflict in favour of the edits, which the next `save` writes.
    Result<> keep_edits(const std::string& path);
    /// Ends it in favour of the disk. It is a change like any other, so undo brings the edits back.
    Result<> reload(const std::string& path);
    /// Reloads what another program has changed, unless it is unsaved.
    void follow_disk();

private:
    struct Step {
        std::string label;
        /// What each file holds on the other side of the step.
        std::vector<std::pair<std::string, Contents>> files;
    };

    Result<> put(std::string_view label, const std::string& path, Contents contents);
    std::optional<FileLine> travel(std::vector<Step>& from, std::vector<Step>& to);

    DocumentsByPath documents_;
    Step open_;
    std::vector<Step> past_;
    std::vector<Step> future_;
    std::uint64_t revision_ = 0;
};

}  // namespace loam::editor
