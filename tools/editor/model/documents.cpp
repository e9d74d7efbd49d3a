#include "documents.hpp"

#include "paths.hpp"

#include <loam/core/file.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

Result<Contents> on_disk(const std::string& path) {
    if (!file_exists(path)) return Contents{};
    return read_bytes(path, limits::text_file_bytes).map([](const Bytes& bytes) {
        return Contents(std::in_place, reinterpret_cast<const char*>(bytes.data()), bytes.size());
    });
}

int first_differing_line(const std::string& text, const std::string& other) {
    const auto differing = std::ranges::mismatch(text, other).in1;
    return 1 + static_cast<int>(std::count(text.begin(), differing, '\n'));
}

}  // namespace

bool Documents::exists(const std::string& path) const {
    const auto held = documents_.find(path);
    return held != documents_.end() ? held->second.current.has_value() : file_exists(path);
}

Result<TextFile> Documents::read(const std::string& path) const {
    const auto held = documents_.find(path);
    const Result<Contents> contents =
        held != documents_.end() ? held->second.current : on_disk(path);
    if (!contents) return fail(contents.error());
    return TextFile::from_bytes(contents->value_or(""), path);
}

Drafts Documents::drafts() const {
    Drafts drafts;
    for (const auto& [path, document] : documents_) {
        // What is no text has come from the disk, and reading it there reports that.
        if (!document.current)
            drafts[path] = std::nullopt;
        else if (auto text = decode_text(std::as_bytes(std::span(*document.current)), path))
            drafts[path] = std::move(*text);
    }
    return drafts;
}

Result<> Documents::hold(const std::string& path) {
    if (documents_.contains(path)) return {};
    return on_disk(path).map([&](const Contents& found) { documents_[path] = {found, found}; });
}

Result<> Documents::put(std::string_view label, const std::string& path, Contents contents) {
    if (Result<> held = hold(path); !held) return held;
    Contents& current = documents_.at(path).current;
    if (current == contents) return {};
    if (!in_step()) open_.label = label;
    if (std::ranges::none_of(open_.files, [&](const auto& file) { return file.first == path; }))
        open_.files.emplace_back(path, current);
    current = std::move(contents);
    ++revision_;
    return {};
}

Result<> Documents::write(std::string_view label, const std::string& path, const TextFile& text) {
    return put(label, path, text.bytes());
}

Result<> Documents::remove(std::string_view label, const std::string& path) {
    return put(label, path, std::nullopt);
}

Result<> Documents::edit(std::string_view label, const std::string& path,
                         FunctionRef<Result<>(TextFile&)> change) {
    Result<TextFile> text = read(path);
    if (!text) return fail(text.error());
    // A file in another encoding stays as it is until an edit really changes it.
    const std::string before = text->bytes();
    return change(*text).and_then(
        [&] { return text->bytes() == before ? Result<>{} : write(label, path, *text); });
}

void Documents::finish_step() {
    Step step = std::exchange(open_, {});
    std::erase_if(step.files, [&](const auto& file) {
        return documents_.at(file.first).current == file.second;
    });
    if (step.files.empty()) return;
    past_.push_back(std::move(step));
    future_.clear();
}

void Documents::cancel_step() {
    if (!in_step()) return;
    for (auto& [path, before] : open_.files) documents_.at(path).current = std::move(before);
    open_ = {};
    ++revision_;
}

std::optional<FileLine> Documents::travel(std::vector<Step>& from, std::vector<Step>& to) {
    finish_step();
    if (from.empty()) return std::nullopt;
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    ++revision_;

    std::optional<FileLine> first_left;
    for (auto& [path, other] : step.files) {
        Contents& current = documents_.at(path).current;
        current.swap(other);
        if (current && !first_left)
            first_left = {path, first_differing_line(*current, other.value_or(""))};
    }
    return first_left.value_or(FileLine{step.files.front().first});
}

std::string_view Documents::undo_label() const {
    if (in_step()) return open_.label;
    return past_.empty() ? std::string_view{} : past_.back().label;
}

std::string_view Documents::redo_label() const {
    return future_.empty() || in_step() ? std::string_view{} : future_.back().label;
}

bool Documents::is_unsaved(std::string_view path) const {
    const auto held = documents_.find(path);
    return held != documents_.end() && held->second.current != held->second.saved;
}

bool Documents::has_unsaved() const {
    return std::ranges::any_of(documents_,
                               [&](const auto& held) { return is_unsaved(held.first); });
}

DocumentsByPath Documents::unsaved() const {
    DocumentsByPath found;
    for (const auto& held : documents_)
        if (is_unsaved(held.first)) found.insert(held);
    return found;
}

void Documents::restore(const DocumentsByPath& documents) {
    finish_step();
    for (const auto& [path, document] : documents) {
        const Result<Contents> found = on_disk(path);
        if (found && *found == document.current) continue;  // The crash came after its saving.
        // Keeping what was saved back then makes a change since then a conflict.
        documents_[path] = {document.saved, document.saved};
        std::ignore = put("Recover", path, document.current);  // It reads no file that is held.
    }
    finish_step();
}

std::vector<std::string> Documents::conflicts() const {
    std::vector<std::string> paths;
    for (const auto& [path, document] : unsaved()) {
        const Result<Contents> found = on_disk(path);
        if (found && *found != document.saved && *found != document.current) paths.push_back(path);
    }
    return paths;
}

Result<> Documents::save() {
    finish_step();
    if (const std::vector<std::string> changed = conflicts(); !changed.empty())
        return fail("{}: another program has changed it meanwhile", changed.front());

    // What can be foreseen fails before the first file is written.
    const DocumentsByPath due = unsaved();
    for (const auto& [path, document] : due) {
        Result<> ready = on_disk(path).map([](const Contents& /*readable*/) {});
        if (ready && document.current)
            ready = create_folder(parent_of(path)).and_then([&] { return check_writable(path); });
        if (!ready) return ready;
    }
    // Removals come last, so that a renamed room is never on the disk under neither name.
    for (const bool writing : {true, false}) {
        for (const auto& [path, document] : due) {
            if (document.current.has_value() != writing) continue;
            Result<> done = writing ? write_text(path, *document.current) : remove_file(path);
            if (!done) return done;
            documents_.at(path).saved = document.current;
            ++revision_;
        }
    }
    return {};
}

Result<> Documents::keep_edits(const std::string& path) {
    return on_disk(path).map([&](const Contents& found) {
        documents_.at(path).saved = found;
        ++revision_;
    });
}

Result<> Documents::reload(const std::string& path) {
    return keep_edits(path).and_then(
        [&] { return put("Reload", path, documents_.at(path).saved); });
}

void Documents::follow_disk() {
    if (in_step()) return;
    for (const auto& [path, document] : documents_)
        if (!is_unsaved(path) && on_disk(path).value_or(document.saved) != document.saved)
            std::ignore = reload(path);  // If that fails, the next call tries again.
    finish_step();
}

}  // namespace loam::editor
