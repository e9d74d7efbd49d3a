#include "resource_browser.hpp"

#include "imgui_text.hpp"
#include "value_editor.hpp"

#include <loam/core/binary.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

void show_data_file(WorldEditor& editor, Devtools& tools, const LoadedAsset& file) {
    const TypeInfo& type = *file.data.type;
    Any value(file.data);
    std::ignore = coming_tuning(editor.app()).apply_to(file.name, type, value.value());
    const bool unsaved = hash_value(value.ref()) != hash_value(file.data);
    if (!ImGui::CollapsingHeader(
            format_text("{}{}###file", file.name, unsaved ? " •" : "").c_str()))
        return;

    ImGui::BeginDisabled(!unsaved);
    if (ImGui::Button("Save")) {
        const Result<bool> saved = save_tuning(editor.app(), file);
        saved ? editor.tell(format_text("Saved {}.", file.name)) : editor.complain(saved.error());
    }
    ImGui::SetItemTooltip("Ctrl+S");
    ImGui::SameLine();
    if (ImGui::Button("Revert")) editor.edit(SetData{file.name});
    ImGui::EndDisabled();
    if (std::ranges::count(editor.world().resources(), &type, &AnyRef::type) > 0) {
        ImGui::SameLine();
        show_faint("The game may use a copy, below.");
    }
    edit_fields(
        editor.world(), tools, value.ref(), [&](const std::string& path, const std::string& json) {
            const Result<> fits = set_field(type, Any(value).value(), path, json);
            fits ? editor.edit(SetData{file.name, path, json}) : editor.complain(fits.error());
        });
}

/// Whether the resource may have come from that file.
bool holds(const Assets& assets, const LoadedAsset& file, const TypeInfo& resource) {
    if (file.from_memory || !file.problem.empty()) return false;
    if (file.handle.type != &type_key<Prefab>) return file.data.type == &resource;
    return std::ranges::count(assets.peek(Handle<Prefab>{file.handle.id})->resources(), &resource,
                              &Any::type) > 0;
}

void show_resource(WorldEditor& editor, Devtools& tools, SaveDialog& dialog, AnyRef resource) {
    if (!ImGui::CollapsingHeader(std::string(resource.type->short_name()).c_str())) return;
    const Assets& assets = editor.app().assets();
    for (const LoadedAsset& file : assets.list())
        if (holds(assets, file, *resource.type) &&
            ImGui::Button(format_text("Save to {}…", file.name).c_str()))
            dialog.open_resource(*resource.type, file.name);
    edit_value(editor.app(), tools, {}, resource);
}

}  // namespace

void show_resources(WorldEditor& editor, Devtools& tools, SaveDialog& dialog) {
    ImGui::BeginChild("resources");
    const std::vector<LoadedAsset> files = data_files(editor.app().assets());
    if (!files.empty()) ImGui::SeparatorText("Data files");
    for (const LoadedAsset& file : files) {
        ImGui::PushID(file.name.c_str());
        ImGui::PushID(file.data.type);
        show_data_file(editor, tools, file);
        ImGui::PopID();
        ImGui::PopID();
    }
    if (!files.empty()) ImGui::SeparatorText("In the world");
    for (const AnyRef resource : editor.world().resources()) {
        if (resource.type->key->name().starts_with("loam::detail::") || resource.find<TunedData>())
            continue;
        ImGui::PushID(resource.type);
        show_resource(editor, tools, dialog, resource);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace loam::detail
