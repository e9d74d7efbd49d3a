#pragma once

#include "actions.hpp"
#include "panel_context.hpp"

namespace loam::editor {

/// A table of the catalog's entries, and the selected one's keys.
class CatalogTab {
public:
    explicit CatalogTab(PanelContext& context) : context_(context) {}

    void show();
    void add_menus(std::vector<ActionMenu>& menus);

private:
    using EntryMaker = Result<> (*)(Documents&, const Project&, std::size_t, std::string_view);

    [[nodiscard]] std::vector<Action> entry_actions();
    void show_buttons();
    void show_table();
    void show_table_row(std::size_t index);
    void show_keys(const CatalogEntry& entry);
    void show_new_key(const CatalogEntry& entry);

    /// Once `make` has succeeded, the entry with the new id is selected.
    void ask_for_id(std::string start, std::string title, EntryMaker make);
    void select(std::size_t index);

    PanelContext& context_;
    std::string search_;
    std::string new_key_;
};

}  // namespace loam::editor
