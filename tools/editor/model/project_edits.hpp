#pragma once

// Whole rooms and entries: making, copying, renaming and deleting them. `project` is what the
// documents read as.

#include "documents.hpp"

namespace loam::editor {

// A room's file is named after it, and each of these returns that file.

/// A small one that is sound as it is.
Result<std::string> add_room(Documents& documents, const Project& project, std::string_view name);
Result<std::string> duplicate_room(Documents& documents, const Project& project, const Room& room,
                                   std::string_view name);
Result<std::string> rename_room(Documents& documents, const Project& project, const Room& room,
                                std::string_view name);

// Entries are given by their index in the catalog.

/// At the catalog's end.
Result<> add_entry(Documents& documents, const Project& project, std::string_view id);
/// Right after the original.
Result<> duplicate_entry(Documents& documents, const Project& project, std::size_t entry,
                         std::string_view id);
/// The rooms' marks follow.
Result<> rename_entry(Documents& documents, const Project& project, std::size_t entry,
                      std::string_view id);
/// `line` is a key that the entry does not have, and its value.
Result<> add_entry_key(Documents& documents, const Project& project, std::size_t entry,
                       std::string_view line);
/// Comments above it stay, since they may be a heading for others too.
Result<> delete_entry(Documents& documents, const Project& project, std::size_t entry);

}  // namespace loam::editor
