#include "field_widgets.hpp"

#include "imgui_theme.hpp"

#include <loam/core/numbers.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/layer.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace loam::detail {
namespace {

constexpr const char* no_label = "##value";

template <class T>
bool is(const TypeInfo& type) {
    return type.key == &type_key<T>;
}

/// Call it after a widget that says whether it `changed` the value. A drag counts at once, but what
/// is typed waits until the field is left, or "250" would be 2 and then 25 on its way.
bool once_typed(bool changed, void* value, std::size_t size) {
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    const ImGuiID waiting = ImGui::GetID("##waiting");
    const ImGuiID low = ImGui::GetID("##low");
    const ImGuiID high = ImGui::GetID("##high");
    const bool typed = changed && ImGui::GetIO().WantTextInput;
    if (typed) {
        std::array<int, 2> halves{};
        std::memcpy(halves.data(), value, size);
        kept.SetInt(low, halves[0]);
        kept.SetInt(high, halves[1]);
    }
    if (typed || ImGui::IsItemActivated()) kept.SetBool(waiting, typed);
    if (!ImGui::IsItemDeactivated() || !kept.GetBool(waiting)) return changed && !typed;

    kept.SetBool(waiting, false);
    const std::array halves{kept.GetInt(low), kept.GetInt(high)};
    std::memcpy(value, halves.data(), size);
    return !ImGui::IsKeyPressed(ImGuiKey_Escape);
}

bool edit_integer(const TypeInfo& type, void* value) {
    // ImGui's types go by size, each signed and then unsigned.
    const int data_type =
        ImGuiDataType_S8 + 2 * std::countr_zero(type.size) + (type.is_signed ? 0 : 1);
    return once_typed(ImGui::DragScalar(no_label, data_type, value, 0.2F), value, type.size);
}

template <class Real>
bool edit_real(Real& value) {
    // Fine steps for a scale or an angle, and coarser ones for a position.
    const auto step = static_cast<float>(std::clamp<Real>(std::abs(value) / 100, Real(0.01), 1));
    const int data_type = sizeof(Real) == 4 ? ImGuiDataType_Float : ImGuiDataType_Double;
    const bool changed =
        ImGui::DragScalar(no_label, data_type, &value, step, nullptr, nullptr, "%.6g");
    return once_typed(changed, &value, sizeof value);
}

/// Once the field is left, so that half of a path is never loaded.
bool edit_text(std::string& text) {
    ImGui::InputText(no_label, &text);
    return ImGui::IsItemDeactivatedAfterEdit();
}

bool edit_enumeration(const TypeInfo& type, void* value) {
    const std::vector<TypeInfo::Enumerator>& names = type.enumerators;
    const auto current = static_cast<std::size_t>(
        std::ranges::find(names, type.get_integer(value), &TypeInfo::Enumerator::value) -
        names.begin());
    if (current == names.size()) return edit_integer(type, value);
    const std::size_t chosen = choose(no_label, current, names.size(),
                                      [&](std::size_t index) { return names[index].name.c_str(); });
    return chosen != current && type.set_integer(value, names[chosen].value, type.is_signed);
}

bool edit_color(Color& color) {
    const ImVec4 shown = to_imgui(color);
    std::array channels{shown.x, shown.y, shown.z, shown.w};
    const bool changed = ImGui::ColorEdit4(
        no_label, channels.data(), ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar);
    const auto [r, g, b, a] = channels;
    color = std::bit_cast<Color>(ImGui::ColorConvertFloat4ToU32({r, g, b, a}));
    return once_typed(changed, &color, sizeof color);
}

bool edit_layer(LayerId& layer, const World& world) {
    const std::vector<Layers::Entry>& layers = layers_of(world).entries;
    const auto is_it = [&](const Layers::Entry& each) { return LayerId::of(each.name) == layer; };
    const auto current =
        static_cast<std::size_t>(std::ranges::find_if(layers, is_it) - layers.begin());
    const std::size_t chosen = choose(no_label, current, layers.size(), [&](std::size_t index) {
        return layers[index].name.c_str();
    });
    if (chosen != current) layer = LayerId::of(layers[chosen].name);
    return chosen != current;
}

/// By its index, beside a button that goes there.
bool edit_entity(Entity& entity, const World& world, Devtools& tools) {
    const bool alive = world.alive(entity);
    ImGui::BeginDisabled(!alive);
    if (ImGui::ArrowButton("##go", ImGuiDir_Right)) tools.select(entity);
    ImGui::EndDisabled();
    ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
    ImGui::SetNextItemWidth(-FLT_MIN);

    std::string index = alive ? std::to_string(entity.index) : "";
    ImGui::InputTextWithHint(no_label, entity ? "dead" : "none", &index,
                             ImGuiInputTextFlags_CharsDecimal);
    if (!ImGui::IsItemDeactivatedAfterEdit()) return false;
    entity = world.entity_at(parse_number<std::uint64_t>(index).value_or(SIZE_MAX));
    return entity || index.empty();
}

}  // namespace

bool has_widget(const TypeInfo& type) {
    return type.kind < TypeKind::structure || type.text.write != nullptr || is<Entity>(type) ||
           is<LayerId>(type);
}

bool field_widget(Any& value, const World& world, Devtools& tools) {
    const TypeInfo& type = *value.type();
    void* const at = value.value();
    if (is<Entity>(type)) return edit_entity(*static_cast<Entity*>(at), world, tools);
    if (is<LayerId>(type)) return edit_layer(*static_cast<LayerId*>(at), world);
    if (is<Color>(type)) return edit_color(*static_cast<Color*>(at));
    if (type.text.write != nullptr) {
        std::string text = type.text.write(at);
        return edit_text(text) && type.text.read(text, at);
    }
    switch (type.kind) {
    case TypeKind::boolean: return ImGui::Checkbox(no_label, static_cast<bool*>(at));
    case TypeKind::integer: return edit_integer(type, at);
    case TypeKind::enumeration: return edit_enumeration(type, at);
    case TypeKind::real:
        return is<float>(type) ? edit_real(*static_cast<float*>(at))
                               : edit_real(*static_cast<double*>(at));
    default: return edit_text(*static_cast<std::string*>(at));
    }
}

std::size_t choose(const char* label, std::size_t current, std::size_t count,
                   FunctionRef<const char*(std::size_t)> name_of) {
    if (!ImGui::BeginCombo(label, current < count ? name_of(current) : "?")) return current;
    std::size_t chosen = current;
    for (std::size_t index = 0; index < count; ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable(name_of(index), index == current)) chosen = index;
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return chosen;
}

}  // namespace loam::detail
