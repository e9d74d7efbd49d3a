#include "entity_browser.hpp"

#include "imgui_text.hpp"
#include "value_editor.hpp"

#include <loam/core/numbers.hpp>

#include <imgui_stdlib.h>

#include <cmath>

namespace loam::detail {
namespace {

/// One word of a search. Types are compared with it once, and not for each entity.
class SearchWord {
public:
    SearchWord(std::string_view word, const World& world)
        : word_(word), index_(parse_number<std::uint64_t>(word)), types_(world.component_types()) {
        std::erase_if(types_,
                      [&](const TypeInfo* type) { return !mentions(type->short_name(), word); });
    }

    [[nodiscard]] bool matches(const World& world, Entity entity) const {
        const auto has = [&](const TypeInfo* type) { return world.component(entity, *type).type; };
        if (index_ == entity.index || std::ranges::any_of(types_, has)) return true;
        const Name* const name = world.find<Name>(entity);
        return name != nullptr && mentions(name->text, word_);
    }

private:
    std::string_view word_;
    std::optional<std::uint64_t> index_;
    std::vector<const TypeInfo*> types_;
};

/// Its name, or else what it is made of.
std::string title_of(const World& world, Entity entity) {
    if (const Name* const name = world.find<Name>(entity)) return name->text;
    std::string title;
    for (const AnyRef component : world.components(entity))
        title.append(title.empty() ? "" : ", ").append(component.type->short_name());
    return title;
}

void offer_components(const World& world, Devtools& tools, Entity entity) {
    if (ImGui::Button("Add…")) ImGui::OpenPopup("components");
    if (!ImGui::BeginPopup("components")) return;
    for (const TypeInfo* type : world.component_types()) {
        if (world.component(entity, *type).type != nullptr || type->key == &type_key<Inactive>)
            continue;
        ImGui::PushID(type);
        if (ImGui::Selectable(std::string(type->short_name()).c_str()))
            tools.edit(AddComponent{entity, type->name});
        ImGui::PopID();
    }
    ImGui::EndPopup();
}

void offer_saving(WorldEditor& editor, SaveDialog& dialog, Entity entity) {
    const std::optional<Origin> origin = editor.origin_of(entity);
    if (ImGui::Button("New prefab…")) dialog.open_new_prefab();
    ImGui::SetItemTooltip("Writes the selection to a new file.");
    if (!origin) return;
    ImGui::SameLine();
    if (ImGui::Button("Save to prefab…")) dialog.open_prefab_of(entity);
    ImGui::SetItemTooltip("Shows how it differs from its prefab, and writes what you choose.");
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    show_fitted(origin->file.substr(origin->file.rfind('/') + 1));
    ImGui::PopStyleColor();
}

void show_entity(WorldEditor& editor, Devtools& tools, SaveDialog& dialog, Entity entity) {
    App& app = editor.app();
    const World& world = app.simulation().world();
    if (bool active = world.active(entity); ImGui::Checkbox("Active", &active))
        tools.edit(SwitchEntity{entity, active});
    ImGui::SameLine();
    offer_components(world, tools, entity);
    ImGui::SameLine();
    if (ImGui::Button("Destroy")) editor.destroy_selection();
    ImGui::SameLine();
    const std::size_t others = editor.selection().size() - 1;
    show_right(
        format_text("Entity {}{}", entity.index, others > 0 ? format_text(" +{}", others) : ""));
    offer_saving(editor, dialog, entity);

    ImGui::BeginChild("components");
    for (const AnyRef component : world.components(entity)) {
        const TypeInfo& type = *component.type;
        if (type.key == &type_key<Inactive>) continue;
        ImGui::PushID(&type);
        bool kept = true;
        const bool open = ImGui::CollapsingHeader(std::string(type.short_name()).c_str(), &kept,
                                                  type.is_marker ? ImGuiTreeNodeFlags_Leaf
                                                                 : ImGuiTreeNodeFlags_DefaultOpen);
        // A field that is being typed into must not pass its text on to the next entity.
        ImGui::PushID(static_cast<int>(entity.index));
        if (open) edit_value(app, tools, entity, component);
        ImGui::PopID();
        if (!kept) tools.edit(RemoveComponent{entity, type.name});
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace

void EntityBrowser::find_matches(const World& world) {
    std::vector<SearchWord> words;
    for (std::string_view left = search_; !left.empty();) {
        const std::string_view word = left.substr(0, left.find(' '));
        if (!word.empty()) words.emplace_back(word, world);
        left.remove_prefix(std::min(word.size() + 1, left.size()));
    }
    matches_.clear();
    for (std::size_t index = 0; index < world.entity_capacity(); ++index) {
        const Entity entity = world.entity_at(index);
        const auto matches = [&](const SearchWord& word) { return word.matches(world, entity); };
        if (entity && std::ranges::all_of(words, matches)) matches_.push_back(entity);
    }
}

void EntityBrowser::click_row(WorldEditor& editor, Entity entity) {
    const Entity last = editor.selected();
    if (ImGui::GetIO().KeyShift && last) {
        std::vector<Entity> range = editor.selection();
        for (const Entity each : matches_)
            if (each >= std::min(last, entity) && each <= std::max(last, entity))
                range.push_back(each);
        range.push_back(entity);
        editor.select(std::move(range));
    } else {
        ImGui::GetIO().KeyCtrl ? editor.toggle(entity) : editor.select({entity});
    }
    scrolled_to_ = editor.selected();
}

void EntityBrowser::show_list(WorldEditor& editor) {
    const World& world = editor.world();
    const std::vector<Entity> selection = editor.selection();
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(scrolled_to_, editor.selected()) != editor.selected() && editor.selected()) {
        const auto row = std::ranges::lower_bound(matches_, scrolled_to_) - matches_.begin();
        ImGui::SetScrollY(static_cast<float>(row - 1) * row_height);
    }
    const float title_x =
        ImGui::CalcTextSize(std::to_string(world.entity_capacity()).c_str()).x + 16;

    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches_.size()), row_height);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const Entity entity = matches_[row];
            ImGui::PushID(static_cast<int>(entity.index));
            if (ImGui::Selectable("##row", std::ranges::count(selection, entity) > 0))
                click_row(editor, entity);
            ImGui::SameLine(0, 0);
            show_faint(std::to_string(entity.index));
            ImGui::SameLine(title_x);
            ImGui::BeginDisabled(!world.active(entity));
            show_fitted(title_of(world, entity));
            ImGui::EndDisabled();
            ImGui::PopID();
        }
    }
}

void EntityBrowser::show(WorldEditor& editor, Devtools& tools, SaveDialog& dialog) {
    const World& world = editor.world();
    ImGui::SetNextItemWidth(-ImGui::CalcTextSize("0000000").x);
    ImGui::InputTextWithHint("##search", "Name, component or index", &search_);
    find_matches(world);
    ImGui::SameLine();
    show_right(std::to_string(matches_.size()));

    const Entity selected = tools.selected();
    const float rows = std::max(2.0F, std::floor(ImGui::GetContentRegionAvail().y / 5 /
                                                 ImGui::GetTextLineHeightWithSpacing()));
    const float height = selected ? rows * ImGui::GetTextLineHeightWithSpacing() + 2 : 0;
    ImGui::BeginChild("list", {0, height}, ImGuiChildFlags_FrameStyle);
    show_list(editor);
    ImGui::EndChild();
    if (editor.selected()) show_entity(editor, tools, dialog, editor.selected());
}

}  // namespace loam::detail
