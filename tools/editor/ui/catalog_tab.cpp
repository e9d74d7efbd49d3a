#include "catalog_tab.hpp"

#include "cell_pen.hpp"
#include "findings_list.hpp"
#include "key_form.hpp"
#include "model/project_edits.hpp"
#include "widgets.hpp"

#include <loam/core/text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <set>

namespace loam::editor {
namespace {

constexpr float entry_keys_width = 400;
constexpr float entry_sprite_width = 300;
constexpr float table_row_height = 34;

/// In the order of EntryKind.
const std::array<std::string, 4> kind_names{"monster", "item", "prop", "other"};
constexpr std::array kind_colors{hues::bad, hues::accent, hues::cool, hues::faint};

std::vector<KeyLine> all_lines_of(const CatalogEntry& entry) {
    std::vector<KeyLine> lines = entry.lines;
    lines.insert(lines.end(), entry.game_lines.begin(), entry.game_lines.end());
    return lines;
}

bool matches(const CatalogEntry& entry, std::string_view search) {
    const std::string wanted = to_lower(trim(search));
    return std::ranges::any_of(all_lines_of(entry), [&](const KeyLine& line) {
        return to_lower(line.value).find(wanted) != std::string::npos;
    });
}

Result<> add_an_entry(Documents& documents, const Project& project, std::size_t /*selected*/,
                      std::string_view id) {
    return add_entry(documents, project, id);
}

/// The whole picture, with the borders of its frames.
void show_sprite(const PanelContext& context, const CatalogEntry& entry) {
    const ProjectArt& art = context.workspace.art();
    const auto found = art.sprites.find(entry.sprite);
    if (found == art.sprites.end() || found->second.empty())
        return show_text("It has no picture.", hues::faint);
    const IRect picture = found->second;
    const Rect stage = reserve({0, 200});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(im(stage.position), im(stage.end()), im(hues::control.faded(0.5F)), 4);
    draw_portrait(art, entry, stage.grown(-4));
    const IVec2 frame = picture.size / entry.frames;
    show_wrapped(context.workspace.shortened(context.project().pictures.at(entry.sprite)),
                 hues::faint);
    show_text(
        format_text("{} of {} × {}",
                    counted(static_cast<std::size_t>(entry.frames.x) * entry.frames.y, "frame"),
                    frame.x, frame.y),
        hues::faint);
    if (entry.frames == IVec2{1, 1}) return;

    const float fit = ImGui::GetContentRegionAvail().x / static_cast<float>(picture.size.x);
    const Rect sheet = reserve(Vec2(picture.size) * (fit > 1 ? std::floor(fit) : fit));
    list.AddRectFilled(im(sheet.position), im(sheet.end()), im(hues::control.faded(0.5F)));
    draw_from_sheet(art, picture, sheet);
    const Vec2 step = sheet.size / Vec2(entry.frames);
    for (int x = 1; x < entry.frames.x; ++x)
        list.AddLineV(sheet.position.x + step.x * static_cast<float>(x), sheet.position.y,
                      sheet.end().y, im(hues::panel));
    for (int y = 1; y < entry.frames.y; ++y)
        list.AddLineH(sheet.position.x, sheet.end().x,
                      sheet.position.y + step.y * static_cast<float>(y), im(hues::panel));
}

void show_users(PanelContext& context, const CatalogEntry& entry) {
    bool any = false;
    for (const Room& room : context.project().rooms) {
        if (std::ranges::count(room.own_marks, entry.id, &Room::OwnMark::id) == 0) continue;
        if (!std::exchange(any, true)) ImGui::SeparatorText("Rooms that mark it");
        ImGui::PushID(room.file.c_str());
        if (ImGui::TextLink(room.name.c_str()))
            context.go_to({.kind = Place::Kind::room, .file = room.file});
        ImGui::PopID();
    }
}

}  // namespace

void CatalogTab::show() {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    show_over_findings(context_, -entry_keys_width - entry_sprite_width - 2 * gap, [&] {
        panel("entries", {}, [&] {
            show_buttons();
            show_table();
        });
    });
    const CatalogEntry* const entry = context_.entry();
    ImGui::SameLine();
    panel("keys", {entry_keys_width, 0}, [&] {
        if (entry == nullptr) return show_text("The catalog has no entry yet.", hues::faint);
        ImGui::PushID(static_cast<int>(context_.entry_index));
        show_keys(*entry);
        ImGui::PopID();
    });
    ImGui::SameLine();
    panel("sprite", {}, [&] {
        if (entry == nullptr) return;
        show_sprite(context_, *entry);
        show_users(context_, *entry);
    });
}

void CatalogTab::show_buttons() {
    show_action_buttons(entry_actions());
    ImGui::SameLine(0, 14);
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search ids and values", &search_);
}

void CatalogTab::show_table() {
    if (!ImGui::BeginTable("table", 5, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) return;
    ImGui::TableSetupColumn("id", ImGuiTableColumnFlags_WidthStretch);
    for (const auto& [name, width] :
         {std::pair{"kind", 70.0F}, {"danger", 60.0F}, {"tier", 40.0F}, {"depths", 100.0F}})
        ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthFixed, width);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableHeadersRow();
    const std::vector<CatalogEntry>& entries = context_.project().catalog.entries;
    for (std::size_t index = 0; index < entries.size(); ++index)
        if (index == context_.entry_index || matches(entries[index], search_))
            show_table_row(index);
    ImGui::EndTable();
}

void CatalogTab::show_table_row(std::size_t index) {
    const CatalogEntry& entry = context_.project().catalog.entries[index];
    const bool selected = index == context_.entry_index;
    ImGui::TableNextColumn();
    const Rect row{vec(ImGui::GetCursorScreenPos()), Vec2(table_row_height)};
    ImGui::PushID(static_cast<int>(index));
    if (ImGui::Selectable("##entry", selected, ImGuiSelectableFlags_SpanAllColumns,
                          {0, table_row_height}))
        context_.entry_index = index;
    ImGui::PopID();
    if (selected && context_.arrival() != nullptr) ImGui::SetScrollHereY();

    const bool flawed =
        std::ranges::any_of(context_.workspace.findings(), [&](const Finding& finding) {
            const Place place = context_.workspace.place_of(finding);
            return place.kind == Place::Kind::entry && place.entry == index;
        });
    draw_portrait(context_.workspace.art(), entry, row);
    draw_text(flawed ? "⚠ " + entry.id : entry.id, {row.end().x + 8, row.center().y},
              flawed ? hues::bad : hues::text, {0, 0.5F});
    const auto cell = [&](std::string_view text, Color color = hues::faint) {
        ImGui::TableNextColumn();
        draw_text(text, {ImGui::GetCursorScreenPos().x, row.center().y}, color, {0, 0.5F});
    };
    const auto kind = static_cast<std::size_t>(entry.kind);
    cell(kind_names.at(kind), kind_colors.at(kind));
    cell(entry.danger > 0 ? format_text("{:g}", entry.danger) : "");
    cell(entry.tier > 0 ? std::to_string(entry.tier) : "");
    cell(entry.depths != Depths{} ? describe_depths(entry.depths) : "");
}

void CatalogTab::show_keys(const CatalogEntry& entry) {
    static const std::array<std::string, 2> no_and_yes{"no", "yes"};
    std::vector<std::string> sprites;
    sprites.reserve(context_.project().pictures.size());
    for (const auto& [name, file] : context_.project().pictures) sprites.push_back(name);
    // A key that means nothing to this kind is shown only if the entry has it all the same.
    const auto concerns = [&](std::string_view key, EntryKind kind) {
        return entry.kind == kind || find_key(entry.lines, key) != nullptr;
    };

    show_title(entry.id);
    KeyForm form(context_, context_.project().catalog.file,
                 {Section::Kind::entry, context_.entry_index}, all_lines_of(entry));
    form.skip("id");
    form.choice("kind", "", kind_names,
                "Monsters are bought, items are dealt as loot, props are placed by rooms, and the "
                "others are data for the game");
    if (concerns("danger", EntryKind::monster))
        form.numbers("danger", {{.step = 0.01, .least = 0.01, .most = 1e6}},
                     "What it costs from a floor's budget");
    if (concerns("group", EntryKind::monster))
        form.numbers("group", {{.value = 1, .least = 1, .most = 100}},
                     "How many are bought together");
    if (concerns("solid", EntryKind::prop))
        form.choice("solid", "no", no_and_yes, "Whether it blocks its cell");
    form.numbers("tier", {{.value = 0}}, "It appears on floors of this tier or a higher one");
    form.depths(entry.depths);
    form.weight(entry.weight);
    form.choice("sprite", "", sprites, "A picture in the sprites folder");
    form.numbers("frames",
                 {{.caption = "across", .value = 1, .least = 1, .most = 1024},
                  {.caption = "down", .value = 1, .least = 1, .most = 1024}},
                 "How many frames that picture has");
    ImGui::SeparatorText("The game's keys");
    form.other_lines();
    show_new_key(entry);
}

void CatalogTab::show_new_key(const CatalogEntry& entry) {
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 48);
    bool adding = ImGui::InputTextWithHint("##key", "Another key and its value", &new_key_,
                                           ImGuiInputTextFlags_EnterReturnsTrue);
    // The engine knows none of a game's keys, so those of the other entries are the offer.
    ImGui::SameLine(0, 0);
    if (ImGui::BeginCombo("##known", "",
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        std::set<std::string_view> offered;
        for (const CatalogEntry& other : context_.project().catalog.entries)
            for (const KeyLine& line : other.game_lines)
                if (other.kind == entry.kind && find_key(entry.game_lines, line.key) == nullptr &&
                    offered.insert(line.key).second && ImGui::Selectable(line.key.c_str()))
                    new_key_ = format_text("{} {}", line.key, line.value);
        if (offered.empty()) show_text("Others of its kind have no further key.", hues::faint);
        ImGui::EndCombo();
    }
    ImGui::SameLine();
    adding = ImGui::Button("Add") || adding;
    if (!adding) return;
    const Result<> added =
        add_entry_key(context_.documents(), context_.project(), context_.entry_index, new_key_);
    if (added) new_key_.clear();
    context_.report(added);
}

std::vector<Action> CatalogTab::entry_actions() {
    const bool any = context_.entry() != nullptr;
    const auto remove = [this] {
        context_.report(
            delete_entry(context_.documents(), context_.project(), context_.entry_index));
    };
    return {{"New", ImGuiMod_Ctrl | ImGuiKey_N,
             [this] { ask_for_id("", "Id of the new entry", add_an_entry); }},
            {"Duplicate", ImGuiMod_Ctrl | ImGuiKey_D,
             [this] { ask_for_id(context_.entry()->id + "_2", "Id of the copy", duplicate_entry); },
             any},
            {"Rename", ImGuiKey_F2,
             [this] {
                 ask_for_id(context_.entry()->id, "Rename the entry and its marks", rename_entry);
             },
             any},
            {"Delete", 0, remove, any}};
}

void CatalogTab::add_menus(std::vector<ActionMenu>& menus) {
    std::vector<Action> actions = entry_actions();
    const std::size_t index = context_.entry_index;
    actions.emplace_back();
    actions.push_back(
        {"Previous", ImGuiKey_UpArrow, [this, index] { select(index - 1); }, index > 0});
    actions.push_back({"Next", ImGuiKey_DownArrow, [this, index] { select(index + 1); },
                       index + 1 < context_.project().catalog.entries.size()});
    menus.push_back({"Entry", std::move(actions)});
}

void CatalogTab::select(std::size_t index) {
    context_.go_to(
        {.kind = Place::Kind::entry, .file = context_.project().catalog.file, .entry = index});
}

void CatalogTab::ask_for_id(std::string start, std::string title, EntryMaker make) {
    const auto accept = [this, make](const std::string& typed) {
        const std::string_view id = trim(typed);
        return make(context_.documents(), context_.project(), context_.entry_index, id).map([&] {
            context_.workspace.refresh();
            const Catalog& catalog = context_.project().catalog;
            select(std::ranges::find(catalog.entries, id, &CatalogEntry::id) -
                   catalog.entries.begin());
        });
    };
    context_.dialogs.ask_for_text(std::move(title), std::move(start), accept);
}

}  // namespace loam::editor
