#include "save_dialog.hpp"

#include "asset_source.hpp"
#include "imgui_text.hpp"
#include "json_text.hpp"
#include "new_prefab.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

namespace loam::detail {
namespace {

std::string cell_text(const std::optional<Json>& value) {
    return value ? format_text("{:.200}", json_line(*value)) : "–";
}

}  // namespace

void SaveDialog::open_prefab_of(Entity entity) {
    open([this, entity] { return propose_write_back(editor_, entity); });
}

void SaveDialog::open_resource(const TypeInfo& type, const std::string& file) {
    open([this, &type, file] { return propose_resource(editor_, type, file); });
}

void SaveDialog::open_new_prefab() {
    open([this] { return propose_new_prefab(editor_); });
}

void SaveDialog::open(std::function<Result<ProposedFile>()> propose) {
    Result<ProposedFile> proposal = propose();
    if (!proposal) return editor_.complain(proposal.error());
    if (proposal->original && proposal->rows.empty())
        return editor_.tell(format_text("Nothing differs from {}.", proposal->file));
    proposal_ = std::move(*proposal);
    propose_ = std::move(propose);
    problem_.clear();
    wants_name_ = true;
}

void SaveDialog::show_row(Difference& row) {
    ImGui::PushID(&row);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    // A field can take only one of its two values.
    if (ImGui::Checkbox("##chosen", &row.chosen) && row.chosen)
        for (Difference& other : proposal_->rows)
            if (&other != &row && other.path == row.path) other.chosen = false;
    ImGui::SameLine();
    show_fitted(row.label);
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    show_fitted(cell_text(row.before));
    ImGui::PopStyleColor();
    ImGui::TableNextColumn();
    show_fitted(cell_text(row.after));
    ImGui::PopID();
}

void SaveDialog::show_rows() {
    std::vector<Difference>& rows = proposal_->rows;
    const bool is_new = !proposal_->original;
    const float row_height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y;
    // The table's heading, and one for each group.
    const std::size_t lines = !rows.empty() && rows.front().edited != rows.back().edited ? 3 : 2;
    const float height = std::min(row_height * static_cast<float>(rows.size() + lines),
                                  ImGui::GetIO().DisplaySize.y * 0.6F);
    if (!ImGui::BeginTable("rows", 3, ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX,
                           {0, height}))
        return;
    ImGui::TableSetupColumn("Field", ImGuiTableColumnFlags_WidthStretch, 5);
    ImGui::TableSetupColumn(is_new ? "Default" : "In the file", ImGuiTableColumnFlags_WidthStretch,
                            3);
    ImGui::TableSetupColumn("To write", ImGuiTableColumnFlags_WidthStretch, 4);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableHeadersRow();
    std::optional<bool> group;
    for (Difference& row : rows) {
        if (std::exchange(group, row.edited) != row.edited) {
            ImGui::TableNextRow();
            ImGui::TableNextColumn();
            ImGui::AlignTextToFramePadding();
            show_faint(!row.edited ? "From play or placement"
                       : is_new    ? "As it was made and edited"
                                   : "Your edits");
        }
        show_row(row);
    }
    ImGui::EndTable();
}

bool SaveDialog::save() {
    const Assets& assets = editor_.app().assets();
    const Result<> written = proposal_->original ? write_proposal(assets, *proposal_)
                                                 : write_new_prefab(assets, *proposal_);
    if (written) {
        editor_.tell(format_text("Saved {}.", proposal_->file));
        return true;
    }
    problem_ = written.error().message;
    wants_name_ = true;
    if (!proposal_->original) return false;
    if (Result<ProposedFile> fresh = propose_();
        fresh && fresh->original->bytes() != proposal_->original->bytes()) {
        proposal_ = std::move(*fresh);
        problem_ += ". The list now shows the new file.";
    }
    return false;
}

bool SaveDialog::show() {
    if (!proposal_) return false;
    const bool is_new = !proposal_->original;
    const std::string title =
        format_text("{}###save", is_new ? "New prefab" : "Save to " + proposal_->file);
    if (!ImGui::IsPopupOpen("###save")) ImGui::OpenPopup("###save");
    const Vec2 room = from_imgui(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(to_imgui(room / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(660.0F, room.x - 16), 0});
    if (!ImGui::BeginPopupModal(title.c_str(), nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return false;

    if (is_new) {
        if (std::exchange(wants_name_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputTextWithHint("##file", "Its path in the assets folder", &proposal_->file);
    }
    show_rows();
    ImGui::PushTextWrapPos();
    if (!proposal_->note.empty()) show_faint(proposal_->note);
    if (!problem_.empty()) show_trouble(problem_);
    ImGui::PopTextWrapPos();

    const bool can_save = is_new || std::ranges::any_of(proposal_->rows, &Difference::chosen);
    ImGui::BeginDisabled(!can_save);
    const bool asked =
        ImGui::Button("Write", {80, 0}) || ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    ImGui::EndDisabled();
    const bool saved = asked && can_save && save();
    ImGui::SameLine();
    if (ImGui::Button("Cancel", {80, 0}) || ImGui::IsKeyPressed(ImGuiKey_Escape) || saved) {
        proposal_.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return saved;
}

}  // namespace loam::detail
