#include "panel_context.hpp"

#include <algorithm>

namespace loam::editor {

PanelContext::PanelContext(std::string_view folder, Dialogs& shared_dialogs)
    : workspace(folder), dialogs(shared_dialogs), depth(project().manifest.start_depth) {}

void PanelContext::begin_frame() {
    if (!std::exchange(typing_path, false)) workspace.refresh();
    arriving_ = next_goal_.has_value();
    if (arriving_) arrive(*std::exchange(next_goal_, std::nullopt));

    // When the selected one is gone, its neighbour takes over.
    if (const std::vector<Room>& rooms = project().rooms; !rooms.empty()) {
        const auto next = std::ranges::lower_bound(rooms, room_file, {}, &Room::file);
        room_file = (next != rooms.end() ? *next : rooms.back()).file;
    }
    entry_index =
        std::min(entry_index, std::max<std::size_t>(project().catalog.entries.size(), 1) - 1);
}

void PanelContext::go_to_finding(std::size_t index) {
    const Findings& findings = workspace.findings();
    if (index >= findings.size()) index = 0;
    go_to(workspace.place_of(findings.at(index)));
    next_finding_ = index + 1;
}

void PanelContext::arrive(Place place) {
    goal_ = std::move(place);
    arrival_time_ = ImGui::GetTime();
    if (goal_.kind == Place::Kind::elsewhere) return;
    text_file = goal_.file;
    if (goal_.kind == Place::Kind::room) room_file = goal_.file;
    if (goal_.kind == Place::Kind::entry) entry_index = goal_.entry;
    if (tab == Tab::text) return;
    switch (goal_.kind) {
    case Place::Kind::room: tab = Tab::rooms; break;
    case Place::Kind::entry: tab = Tab::catalog; break;
    case Place::Kind::manifest: tab = Tab::project; break;
    default: tab = Tab::text; break;
    }
}

const CatalogEntry* PanelContext::entry() const {
    const std::vector<CatalogEntry>& entries = project().catalog.entries;
    return entry_index < entries.size() ? &entries[entry_index] : nullptr;
}

float PanelContext::goal_glow() const {
    constexpr double glow_seconds = 2;
    return static_cast<float>(std::max(1 - (ImGui::GetTime() - arrival_time_) / glow_seconds, 0.0));
}

void PanelContext::report(const Result<>& outcome, std::string title) {
    if (!outcome) dialogs.tell(std::move(title), workspace.shortened(outcome.error().message));
}

}  // namespace loam::editor
