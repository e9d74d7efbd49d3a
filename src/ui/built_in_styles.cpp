#include "built_in_styles.hpp"

namespace loam::detail {

std::vector<std::pair<std::string, Skin::Style>> built_in_styles(const Skin& skin) {
    const auto& [panel, control, field, text, faint, accent, on_accent] = skin.palette;
    const Color edge = lerp(panel, text, 0.14F);
    const Color shade = colors::black.faded(0.45F);
    const float radius = skin.radius;
    const float round = radius > 0 ? 100 : 0;
    const Vec2 control_size{0, skin.size + 20};

    return {
        {"plain", {}},
        {"title", {.text = accent, .size = skin.size * 2.5F, .bold = true, .align = Align::center}},
        {"heading", {.size = skin.size * 1.25F, .bold = true}},
        {"caption", {.text = faint, .size = skin.size * 0.8125F}},

        {"panel",
         {.fill = panel,
          .border = edge,
          .radius = radius * 2,
          .shadow = shade,
          .padding = Vec2{16}}},
        {"dialog", {.like = "panel", .padding = Vec2{20}}},
        {"scrim", {.fill = colors::black.faded(0.55F), .padding = Vec2{12}}},
        {"tooltip",
         {.fill = field,
          .border = edge,
          .radius = radius,
          .shadow = shade,
          .padding = Vec2{10, 6},
          .size = skin.size * 0.875F}},

        {"button",
         {.fill = control,
          .border = lerp(control, text, 0.1F),
          .radius = radius,
          .padding = Vec2{16, 6},
          .least_size = control_size,
          .align = Align::center}},
        {"primary",
         {.like = "button", .fill = accent, .border = accent, .text = on_accent, .bold = true}},
        {"drop_down", {.like = "button", .padding = Vec2{12, 6}, .align = Align::left}},
        {"save_slot", {.like = "button", .padding = Vec2{8}, .align = Align::left}},
        {"save_slot_title", {.text = accent, .bold = true}},
        {"thumbnail", {.fill = field}},

        {"toggle", {.radius = radius, .padding = Vec2{6, 4}, .least_size = control_size}},
        {"switch",
         {.fill = field,
          .border = edge,
          .radius = round,
          .least_size = Vec2{42, 24},
          .selected = {.fill = accent, .border = accent}}},
        {"knob",
         {.fill = text, .border = field.faded(0.5F), .radius = round, .least_size = Vec2{18}}},
        {"slider", {.like = "toggle", .least_size = Vec2{140, control_size.y}}},
        {"track", {.fill = field, .border = edge, .radius = round, .least_size = Vec2{8}}},
        {"progress_bar", {.like = "track", .least_size = Vec2{120, 12}}},
        {"bar", {.fill = accent, .radius = round}},

        {"text_field",
         {.fill = field,
          .border = edge,
          .radius = radius,
          .padding = Vec2{10, 6},
          .least_size = Vec2{160, control_size.y},
          .align = Align::left,
          .hover = {.fill = field, .border = faint},
          .pressed = {.fill = field}}},
        {"selection", {.fill = accent.faded(0.35F)}},

        {"list", {.fill = field, .border = edge, .radius = radius, .padding = Vec2{4}}},
        {"popup", {.like = "list", .border = control, .shadow = shade}},
        {"item",
         {.radius = radius * 0.67F,
          .padding = Vec2{8, 0},
          .hover = {.fill = control.faded(0.5F)},
          .pressed = {.fill = control},
          .selected = {.fill = control, .text = accent}}},
        {"scroll_bar",
         {.fill = faint.faded(0.5F),
          .radius = round,
          .least_size = Vec2{6, 24},
          .hover = {.fill = faint},
          .pressed = {.fill = text}}},

        {"focus", {.border = text, .border_width = 2, .radius = radius}},
    };
}

}  // namespace loam::detail
