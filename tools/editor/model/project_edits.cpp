#include "project_edits.hpp"

#include "key_edits.hpp"
#include "paths.hpp"
#include "room_edits.hpp"

#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr std::string_view blank_room = R"(name    Room
grid
#####+#####
#.........#
#.........#
#.........#
+.........+
#.........#
#.........#
#.........#
#####+#####
)";

/// Letters and digits of any script, with nothing that a file system could mind.
std::string file_stem_for(std::string_view name) {
    constexpr std::size_t longest = 64;
    const std::string lower = to_lower(name);
    std::string stem;
    for (std::string_view rest = lower; !rest.empty() && stem.size() < longest;) {
        const char32_t letter = pop_code_point(rest);
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter >= 0xc0)
            append_code_point(stem, letter);
        else if (!stem.empty() && !stem.ends_with('_') && letter != '\'')
            stem += '_';
    }
    if (stem.ends_with('_')) stem.pop_back();
    return stem.empty() ? "room" : stem;
}

/// Writes `text` under that name, into a file that is free or is `own_file`.
Result<std::string> write_room(std::string_view label, Documents& documents, const Project& project,
                               TextFile text, std::string_view name, const std::string& folder,
                               std::string_view own_file = {}) {
    name = trim(name);
    if (name.empty()) return fail("a room needs a name");
    for (const Room& room : project.rooms)
        if (room.name == name && room.file != own_file)
            return fail("there is a room '{}' already", name);

    const std::string stem = format_text("{}/{}", folder, file_stem_for(name));
    std::string file = stem + ".room";
    for (int number = 2; file != own_file && documents.exists(file); ++number)
        file = format_text("{}_{}.room", stem, number);
    return set_key(text, {Section::Kind::room}, "name", name)
        .and_then([&] { return documents.write(label, file, text); })
        .map([&] { return file; });
}

Result<> check_new_id(const Project& project, std::string_view id) {
    if (project.catalog.find(id) != nullptr) return fail("there is an entry '{}' already", id);
    return check_word("an id", id);
}

bool is_blank_line(const TextFile& text, int line) {
    return line >= 1 && line <= text.line_count() && trim(text.line(line)).empty();
}

/// `change` gets the entry's first and last line.
Result<> edit_entry(std::string_view label, Documents& documents, const Project& project,
                    std::size_t entry, FunctionRef<Result<>(TextFile&, int, int)> change) {
    return documents.edit(label, project.catalog.file, [&](TextFile& text) -> Result<> {
        const std::vector<KeyLine> lines = Section{Section::Kind::entry, entry}.lines_in(text);
        if (lines.empty() || lines.front().value != project.catalog.entries.at(entry).id)
            return fail("{}: another program has just changed it", project.catalog.file);
        return change(text, lines.front().line, lines.back().line);
    });
}

Result<> rename_marks(TextFile& text, std::string_view old_id, std::string_view id) {
    for (const Room::OwnMark& own : room_in(text).own_marks)
        if (own.id == old_id)
            if (Result<> set = set_value(text, own.line, format_text("{} {}", own.mark, id)); !set)
                return set;
    return {};
}

}  // namespace

Result<std::string> add_room(Documents& documents, const Project& project, std::string_view name) {
    return write_room("New room", documents, project, TextFile(blank_room), name,
                      project.path_of(project.manifest.rooms));
}

Result<std::string> duplicate_room(Documents& documents, const Project& project, const Room& room,
                                   std::string_view name) {
    return documents.read(room.file).and_then([&](const TextFile& text) {
        return write_room("Duplicate room", documents, project, text, name, parent_of(room.file));
    });
}

Result<std::string> rename_room(Documents& documents, const Project& project, const Room& room,
                                std::string_view name) {
    constexpr std::string_view label = "Rename room";
    Result<std::string> file = documents.read(room.file).and_then([&](const TextFile& text) {
        return write_room(label, documents, project, text, name, parent_of(room.file), room.file);
    });
    if (!file || *file == room.file) return file;
    return documents.remove(label, room.file).map([&] { return *file; });
}

Result<> add_entry(Documents& documents, const Project& project, std::string_view id) {
    if (Result<> free = check_new_id(project, id); !free) return free;
    return documents.edit("New entry", project.catalog.file, [&](TextFile& text) {
        const std::vector<CatalogEntry>& entries = project.catalog.entries;
        const std::vector<KeyLine> last =
            Section{Section::Kind::entry, entries.size() - 1}.lines_in(text);
        // The last id's line gives the layout.
        std::string first = "id      new";
        if (!entries.empty() && !last.empty()) first = text.line(last.front().line);
        first.resize(std::min(first.find('#'), first.size()));
        first.resize(first.find_last_not_of(" \t") + 1);

        if (text.line_count() > 0 && !is_blank_line(text, text.line_count()))
            text.insert(text.line_count() + 1, "");
        text.insert(text.line_count() + 1, first);
        return set_value(text, text.line_count(), id).and_then([&] {
            return add_key(text, {Section::Kind::entry, entries.size()}, "kind", "other");
        });
    });
}

Result<> duplicate_entry(Documents& documents, const Project& project, std::size_t entry,
                         std::string_view id) {
    if (Result<> free = check_new_id(project, id); !free) return free;
    return edit_entry("Duplicate entry", documents, project, entry,
                      [&](TextFile& text, int first, int last) {
                          text.insert(last + 1, "");
                          for (int line = last; line >= first; --line)
                              text.insert(last + 2, text.line(line));
                          return set_value(text, last + 2, id);
                      });
}

Result<> rename_entry(Documents& documents, const Project& project, std::size_t entry,
                      std::string_view id) {
    constexpr std::string_view label = "Rename entry";
    const std::string& old_id = project.catalog.entries.at(entry).id;
    if (id == old_id) return {};
    Result<> done = check_new_id(project, id).and_then([&] {
        return edit_entry(
            label, documents, project, entry,
            [&](TextFile& text, int first, int /*last*/) { return set_value(text, first, id); });
    });
    // Of two entries with one id, the marks mean the first.
    if (project.catalog.find(old_id) != &project.catalog.entries[entry]) return done;
    for (const Room& room : project.rooms)
        if (done && std::ranges::count(room.own_marks, old_id, &Room::OwnMark::id) > 0)
            done = documents.edit(label, room.file,
                                  [&](TextFile& text) { return rename_marks(text, old_id, id); });
    return done;
}

Result<> add_entry_key(Documents& documents, const Project& project, std::size_t entry,
                       std::string_view line) {
    line = trim(line);
    const std::string key = to_lower(line.substr(0, line.find_first_of(" \t")));
    const CatalogEntry& old = project.catalog.entries.at(entry);
    if (find_key(old.lines, key) != nullptr || find_key(old.game_lines, key) != nullptr)
        return fail("'{}' has the key '{}' already", old.id, key);
    return edit_entry(
        "Add key", documents, project, entry, [&](TextFile& text, int /*first*/, int /*last*/) {
            return add_key(text, {Section::Kind::entry, entry}, key, line.substr(key.size()));
        });
}

Result<> delete_entry(Documents& documents, const Project& project, std::size_t entry) {
    return edit_entry("Delete entry", documents, project, entry,
                      [](TextFile& text, int first, int last) -> Result<> {
                          text.erase(first, last - first + 1);
                          const bool gap_follows =
                              first > text.line_count() || is_blank_line(text, first);
                          if (gap_follows && is_blank_line(text, first - 1)) text.erase(first - 1);
                          return {};
                      });
}

}  // namespace loam::editor
