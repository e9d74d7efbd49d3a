#pragma once

// What of an entity or a resource could be written to the file that it came from.

#include "differences.hpp"
#include "world_editor.hpp"

namespace loam::detail {

/// What a SaveDialog shows.
struct ProposedFile {
    std::string file;  ///< Its path in the assets folder.
    std::vector<Difference> rows{};
    std::optional<JsonEditor> original{};  ///< None for a new file.
    Json outline{};                        ///< Of a new file: all but the rows.
    const TypeInfo* data = nullptr;        ///< What the file holds, unless it is a prefab.
    std::string note{};
};

/// For the entity, and those of its descendants that came from the same prefab.
[[nodiscard]] Result<ProposedFile> propose_write_back(WorldEditor& editor, Entity entity);
/// The file is a prefab with that resource, or holds data of that type.
[[nodiscard]] Result<ProposedFile> propose_resource(WorldEditor& editor, const TypeInfo& type,
                                                    const std::string& file);
/// It writes nothing that the game could not read again.
[[nodiscard]] Result<> write_proposal(const Assets& assets, const ProposedFile& proposal);

}  // namespace loam::detail
