#include "value_editor.hpp"

#include "field_widgets.hpp"
#include "imgui_text.hpp"
#include "json_text.hpp"

#include <loam/core/json.hpp>

namespace loam::detail {
namespace {

/// A longer list is shown a page at a time, and cannot be resized.
constexpr int page_length = 64;

AnyRef member_of(AnyRef value, const TypeInfo& type, std::size_t offset) {
    return {&type, static_cast<const std::byte*>(value.value) + offset};
}

bool fits_side_by_side(const TypeInfo& type) {
    return type.is_tuple && type.fields.size() <= 4 &&
           std::ranges::all_of(type.fields, [](const TypeInfo::Field& field) {
               return field.type->kind == TypeKind::real || field.type->kind == TypeKind::integer;
           });
}

/// A list or an optional with that many elements, or a variant with that alternative.
Any rebuilt(AnyRef container, std::size_t size) {
    const TypeInfo& type = *container.type;
    AnyList old;
    if (type.kind == TypeKind::list)
        type.contents.visit(container.value,
                            [&](const void* each) { old.push({type.element, each}); });
    Any result(container);
    std::size_t next = 0;
    type.contents.rebuild(result.value(), size, [&](void* each) {
        if (next < old.size()) type.element->assign(each, old[next++].value);
        return true;
    });
    return result;
}

class FieldTable {
public:
    FieldTable(const World& world, Devtools& tools, FieldSetter set)
        : world_(world), tools_(tools), set_(set) {}

    void show(AnyRef value) {
        if (value.type->kind == TypeKind::structure) return show_parts(value);
        show_row("value", value);
    }

private:
    void send(AnyRef changed) { set_(path_, json_line(write_json(changed))); }

    /// Runs `show` with the path one step longer.
    void within(std::string_view step, FunctionRef<void()> show) {
        const std::size_t length = path_.size();
        path_.append(length > 0 ? "." : "").append(step);
        ImGui::PushID(path_.c_str());
        show();
        ImGui::PopID();
        path_.resize(length);
    }

    void show_part(std::string_view name, AnyRef value) {
        within(name, [&] { show_row(name, value); });
    }

    void show_row(std::string_view name, AnyRef value) {
        const TypeInfo& type = *value.type;
        const bool single = has_widget(type);
        const bool in_a_line = single || fits_side_by_side(type);
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        const bool open = ImGui::TreeNodeEx("##row", ImGuiTreeNodeFlags_SpanAvailWidth |
                                                         ImGuiTreeNodeFlags_AllowOverlap |
                                                         ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                                         (in_a_line ? ImGuiTreeNodeFlags_Leaf : 0));
        ImGui::SameLine(0, 0);
        show_fitted(name);

        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (single) return show_widget(value);
        if (in_a_line) return show_side_by_side(value);
        show_summary(value);
        if (!open) return;
        ImGui::Indent();
        show_parts(value);
        ImGui::Unindent();
    }

    void show_widget(AnyRef value) {
        Any draft(value);
        if (field_widget(draft, world_, tools_)) send(draft.ref());
    }

    void show_side_by_side(AnyRef tuple) {
        const std::vector<TypeInfo::Field>& fields = tuple.type->fields;
        const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
        const float width =
            (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(fields.size()) - gap;
        for (const TypeInfo::Field& field : fields) {
            if (&field != fields.data()) ImGui::SameLine(0, gap);
            ImGui::SetNextItemWidth(width);
            within(field.name, [&] { show_widget(member_of(tuple, *field.type, field.offset)); });
        }
    }

    /// What stands beside the name of a value that has parts.
    void show_summary(AnyRef value) {
        const TypeInfo& type = *value.type;
        if (type.kind == TypeKind::structure || type.kind == TypeKind::packed)
            return show_faint(type.short_name());
        if (type.kind == TypeKind::array) return show_faint(format_text("{} items", type.length));

        const std::size_t size = type.contents.size(value.value);
        const std::size_t chosen = type.kind == TypeKind::variant ? choose_alternative(type, size)
                                   : type.kind == TypeKind::list  ? choose_length(size)
                                                                  : choose_presence(size);
        if (chosen != size) send(rebuilt(value, chosen).ref());
    }

    static std::size_t choose_alternative(const TypeInfo& type, std::size_t held) {
        return choose("##alternative", held, type.fields.size(),
                      [&](std::size_t index) { return type.fields[index].name.c_str(); });
    }

    static std::size_t choose_presence(std::size_t size) {
        bool present = size > 0;
        ImGui::Checkbox("##present", &present);
        return present ? 1 : 0;
    }

    static std::size_t choose_length(std::size_t size) {
        const std::size_t shown = size;
        if (shown <= page_length) {
            const ImVec2 square{ImGui::GetFrameHeight(), 0};
            if (ImGui::Button("+", square)) ++size;
            ImGui::SameLine();
            if (ImGui::Button("−", square) && size > 0) --size;
            ImGui::SameLine();
        }
        show_faint(format_text("{} item{}", shown, shown == 1 ? "" : "s"));
        return size;
    }

    void show_parts(AnyRef value) {
        const TypeInfo& type = *value.type;
        if (type.kind == TypeKind::structure || type.kind == TypeKind::packed) {
            for (const TypeInfo::Field& field : type.fields)
                show_part(field.name, member_of(value, *field.type, field.offset));
        } else if (type.kind == TypeKind::variant) {
            const TypeInfo::Field& held = type.fields[type.contents.size(value.value)];
            type.contents.visit(value.value,
                                [&](const void* part) { show_part(held.name, {held.type, part}); });
        } else {
            show_elements(value);
        }
    }

    void show_elements(AnyRef list) {
        const TypeInfo& type = *list.type;
        const bool is_array = type.kind == TypeKind::array;
        const std::size_t size = is_array ? type.length : type.contents.size(list.value);
        const std::size_t first = size > page_length ? choose_first(size) : 0;
        const std::size_t end = std::min(first + page_length, size);
        if (is_array || type.contents.data != nullptr) {
            const AnyRef run{&type, is_array ? list.value : type.contents.data(list.value)};
            for (std::size_t index = first; index < end; ++index)
                show_part(std::to_string(index),
                          member_of(run, *type.element, index * type.element->size));
            return;
        }
        std::size_t index = 0;
        type.contents.visit(list.value, [&](const void* element) {
            if (index >= first && index < end)
                show_part(std::to_string(index), {type.element, element});
            ++index;
        });
    }

    static std::size_t choose_first(std::size_t size) {
        ImGui::TableNextColumn();
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        int& first = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("first"));
        const int last = static_cast<int>(size) - page_length;
        ImGui::DragInt("##first", &first, 1, 0, last, "from %d");
        first = std::clamp(first, 0, last);
        return first;
    }

    const World& world_;
    Devtools& tools_;
    FieldSetter set_;
    std::string path_;  ///< Of the row in hand.
};

/// Frames can come faster than ticks. A drag must go on from what it has sent, not start again.
AnyRef with_waiting_edits(AnyRef value, Entity owner, const AnyList& commands, Any& copy) {
    for (const AnyRef command : commands) {
        const auto* const edit = command.find<SetField>();
        if (edit == nullptr || edit->entity != owner || edit->type != value.type->name) continue;
        Any next(value);
        if (!set_field(*value.type, next.value(), edit->path, edit->json)) continue;
        copy = std::move(next);
        value = copy.ref();
    }
    return value;
}

}  // namespace

void edit_fields(const World& world, Devtools& tools, AnyRef value, FieldSetter set) {
    if (value.type->is_marker || !ImGui::BeginTable("fields", 2)) return;
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 2);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 3);
    FieldTable(world, tools, set).show(value);
    ImGui::EndTable();
}

void edit_value(App& app, Devtools& tools, Entity owner, AnyRef value) {
    if (value.type->is_transient) return show_faint("Transient: its fields are not described.");
    Any copy;
    edit_fields(app.simulation().world(), tools,
                with_waiting_edits(value, owner, app.next_input().commands, copy),
                [&](const std::string& path, const std::string& json) {
                    tools.edit(SetField{owner, value.type->name, path, json});
                });
}

}  // namespace loam::detail
