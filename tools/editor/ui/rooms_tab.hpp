#pragma once

#include "room_canvas.hpp"

namespace loam::editor {

/// The list of rooms and the selected one's keys, around its canvas.
class RoomsTab {
public:
    explicit RoomsTab(PanelContext& context) : context_(context), canvas_(context) {}

    void show();
    /// The last of `menus` is the Edit menu.
    void add_menus(std::vector<ActionMenu>& menus);

private:
    using RoomMaker = Result<std::string> (*)(Documents&, const Project&, const Room&,
                                              std::string_view);

    void show_list();
    void show_list_row(const Room& room);
    void show_count(const Room& room) const;
    void show_keys(const Room& room);

    [[nodiscard]] std::vector<Action> room_actions();
    void ask_for_new_room();
    void ask_for_name(std::string title, std::string start, RoomMaker make);
    void ask_for_size();
    void select_neighbour(int step);
    void select(const std::string& file);

    PanelContext& context_;
    RoomCanvas canvas_;
};

}  // namespace loam::editor
