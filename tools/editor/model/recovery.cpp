#include "recovery.hpp"

#include "paths.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>
#include <loam/core/versioned_json.hpp>

namespace loam::editor {

/// JSON holds no bytes, so each is written as the character with its number.
struct UnsavedFile {
    std::string path;
    Contents saved;
    Contents current;
};

struct UnsavedWork {
    std::vector<UnsavedFile> files;
};

namespace {

constexpr int recovery_version = 1;

Contents bytes_as_characters(const Contents& bytes) {
    if (!bytes) return std::nullopt;
    std::string text;
    for (const char byte : *bytes) append_code_point(text, static_cast<unsigned char>(byte));
    return text;
}

Contents characters_as_bytes(const Contents& text) {
    if (!text) return std::nullopt;
    std::string bytes;
    for (std::string_view rest = *text; !rest.empty();)
        bytes += static_cast<char>(pop_code_point(rest));
    return bytes;
}

}  // namespace

Result<> Recovery::recover(Documents& documents) {
    if (!file_exists(file_)) return {};
    const Result<UnsavedWork> work = read_text(file_).and_then([&](const std::string& text) {
        return from_versioned_json<UnsavedWork>(text, file_, recovery_version);
    });
    if (!work) {
        const Result<std::string> copy = keep_old_copy(file_);
        if (copy) std::ignore = remove_file(file_);
        return fail("unsaved work cannot be recovered: {}; it is kept as {}", work.error().message,
                    copy.value_or(file_));
    }

    DocumentsByPath unsaved;
    for (const UnsavedFile& file : work->files)
        unsaved[*characters_as_bytes(file.path)] = {characters_as_bytes(file.saved),
                                                    characters_as_bytes(file.current)};
    documents.restore(unsaved);
    is_ours_ = true;
    return {};
}

Result<> Recovery::keep(const Documents& documents) {
    if (!documents.has_unsaved()) return discard();
    const bool is_new = std::exchange(revision_kept_, documents.revision()) != documents.revision();
    if (!is_new && (!is_ours_ || file_exists(file_))) return {};

    UnsavedWork work;
    for (const auto& [path, document] : documents.unsaved())
        work.files.push_back({*bytes_as_characters(path), bytes_as_characters(document.saved),
                              bytes_as_characters(document.current)});
    const Result<> written = create_folder(parent_of(file_)).and_then([&] {
        return write_text(file_, to_versioned_json(work, recovery_version));
    });
    is_ours_ = written || file_exists(file_);
    return written;
}

Result<> Recovery::discard() {
    return std::exchange(is_ours_, false) ? remove_file(file_) : Result<>{};
}

}  // namespace loam::editor
