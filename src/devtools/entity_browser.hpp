#pragma once

#include "save_dialog.hpp"
#include "world_editor.hpp"

#include <loam/devtools/devtools.hpp>

namespace loam::detail {

/// A list of the entities that match a search, above the components of the selected one.
class EntityBrowser {
public:
    void show(WorldEditor& editor, Devtools& tools, SaveDialog& dialog);

private:
    void find_matches(const World& world);
    void show_list(WorldEditor& editor);
    void click_row(WorldEditor& editor, Entity entity);

    std::string search_;
    std::vector<Entity> matches_;
    Entity scrolled_to_;
};

}  // namespace loam::detail
