#include "project_tab.hpp"

#include "findings_list.hpp"
#include "key_form.hpp"
#include "model/playtest.hpp"
#include "widgets.hpp"

#include <loam/floors/check.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float manifest_keys_width = 500;
constexpr int most_plotted_floors = 200;

struct Curve {
    const char* name;
    Color color;
    double (*of)(const Difficulty&);
    bool in_steps = false;
};

constexpr std::array<Curve, 6> curves{{
    {"danger budget", hues::bad, [](const Difficulty& floor) { return floor.danger; }},
    {"density", hues::violet, [](const Difficulty& floor) { return floor.density; }},
    {"items", hues::accent, [](const Difficulty& floor) -> double { return floor.items; }, true},
    {"tier", hues::accent, [](const Difficulty& floor) -> double { return floor.tier; }, true},
    {"sight", hues::cool, [](const Difficulty& floor) { return floor.sight; }},
    {"experience", hues::good, [](const Difficulty& floor) { return floor.experience; }},
}};

/// The next of 1, 2, 4, 6, 8, 10, 20 and so on, whose halves are round too.
double round_figure_above(double value) {
    for (double scale = 1;; scale *= 10)
        for (const double figure : {1.0, 2.0, 4.0, 6.0, 8.0})
            if (figure * scale >= value) return figure * scale;
}

/// One curve, over bands for the themes. A click chooses the preview's depth.
class Plot {
public:
    Plot(PanelContext& context, const Curve& curve, Vec2 size)
        : context_(context), manifest_(context.project().manifest), curve_(curve),
          depths_(checked_depths(context.project())) {
        depths_.last = std::max(depths_.last, depths_.first + 1);
        // Each curve only rises or only falls.
        top_ = round_figure_above(std::max(value_at(depths_.first), value_at(depths_.last)));
        ImGui::InvisibleButton(curve.name, im(glm::max(size, 1.0F)));
        box_ = last_item_area();
        graph_ = {box_.position + Vec2{48, 40}, glm::max(box_.size - Vec2{64, 68}, 1.0F)};
    }

    void show() {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(box_.position), im(box_.end()), im(hues::panel), 4);
        draw_axes(list);
        draw_curve(list);

        int depth = context_.depth;
        if (ImGui::IsItemHovered()) {
            const float share = (ImGui::GetMousePos().x - graph_.position.x) / graph_.size.x;
            depth = depths_.first + static_cast<int>(std::round(std::clamp(share, 0.0F, 1.0F) *
                                                                static_cast<float>(span())));
            if (ImGui::IsItemActive()) context_.depth = depth;
        }
        if (depths_.contains(depth))
            list.AddCircleFilled(im(point_at(depth, value_at(depth))), 4.5F, im(hues::text));
        draw_text(curve_.name, box_.position + Vec2{12, 10}, curve_.color);
        draw_text(format_text("{:g} on floor {}", value_at(depth), depth),
                  {graph_.end().x, box_.position.y + 10}, hues::text, {1, 0});
    }

private:
    [[nodiscard]] int span() const { return depths_.last - depths_.first; }
    [[nodiscard]] double value_at(int depth) const { return curve_.of(manifest_.at(depth)); }
    [[nodiscard]] Vec2 point_at(int depth, double value) const {
        const double across = static_cast<double>(depth - depths_.first) / span();
        return graph_.position + graph_.size * Vec2(std::clamp(across, 0.0, 1.0), 1 - value / top_);
    }

    void draw_axes(ImDrawList& list) const {
        const std::vector<int>& themes = manifest_.themes;
        for (std::size_t theme = 0; theme < themes.size(); ++theme) {
            const int end = theme + 1 < themes.size() ? themes[theme + 1] : depths_.last;
            const Rect band =
                Rect::from_corners(point_at(theme > 0 ? themes[theme] : 1, top_), point_at(end, 0));
            list.AddRectFilled(im(band.position), im(band.end()),
                               im(hues::backdrop.faded(theme % 2 == 0 ? 0.7F : 0.35F)));
            if (&curve_ == curves.data() && band.size.x >= 20)
                draw_text(format_text("{}{}", band.size.x >= 52 ? "theme " : "", theme + 1),
                          {band.center().x, band.position.y + 4}, hues::faint, {0.5F, 0}, 13);
        }
        for (const double value : {0.0, top_ / 2, top_}) {
            const Vec2 left = point_at(depths_.first, value);
            list.AddLineH(left.x, graph_.end().x, left.y, im(hues::faint.faded(0.18F)));
            draw_text(format_text("{:g}", value), left - Vec2{7, 0}, hues::faint, {1, 0.5F}, 13);
        }
        float free_from = 0;
        const auto label = [&](int depth) {
            const Vec2 foot = point_at(depth, 0);
            if (!depths_.contains(depth) || foot.x < free_from) return;
            draw_text(std::to_string(depth), foot + Vec2{0, 6}, hues::faint, {0.5F, 0}, 13);
            free_from = foot.x + 20;
        };
        label(depths_.first);
        for (const int first : themes) label(first);
        label(depths_.last);
    }

    void draw_curve(ImDrawList& list) const {
        const int steps = std::min(span(), most_plotted_floors);
        std::vector<ImVec2> points;
        for (int step = 0; step <= steps; ++step) {
            const int depth = depths_.first + span() * step / steps;
            const ImVec2 point = im(point_at(depth, value_at(depth)));
            if (curve_.in_steps && step > 0 && point.y != points.back().y)
                points.emplace_back(point.x, points.back().y);
            points.push_back(point);
        }
        list.AddPolyline(points.data(), static_cast<int>(points.size()), im(curve_.color), 2.5F);
    }

    PanelContext& context_;
    const Manifest& manifest_;
    const Curve& curve_;
    Depths depths_;
    double top_ = 1;
    Rect box_{};
    Rect graph_{};
};

void show_curve_keys(KeyForm& form, const Manifest& manifest) {
    const auto whole = [](const char* caption, int value, double least) {
        return NumberField{.caption = caption, .value = static_cast<double>(value), .least = least};
    };
    const auto& [danger, density, loot, sight] =
        std::tie(manifest.danger, manifest.density, manifest.loot, manifest.sight);
    form.numbers("startdepth", {whole("", manifest.start_depth, 1)}, "The first floor");
    form.numbers("lastdepth", {{.without = "no end"}}, "The last floor");
    form.text("themes", "1", "The first floor of each theme");
    form.numbers("danger",
                 {{"base", danger.base, 0.05},
                  {"linear", danger.linear, 0.02},
                  {"square", danger.quadratic, 0.005}},
                 "The budget for monsters is base + linear × n + square × n², on floor n + 1");
    form.numbers("density",
                 {{"growth", density.growth, 0.002, 0, 10}, {"cap", density.cap, 0.01, 0.1, 10}},
                 "How much of the map the rooms cover, beside the first floor's");
    form.numbers("loot",
                 {whole("items", loot.base, 0), whole("+1 every", loot.floors_an_item, 1),
                  whole("tier every", loot.floors_a_tier, 1)},
                 "The first floor's items, and the floors for one more and for the next tier");
    form.numbers("sight",
                 {{"shrink", sight.shrink, 0.001, 0, 1}, {"least", sight.minimum, 0.005, 0.01, 1}},
                 "What sight loses with each floor, and its minimum");
    form.numbers("xp", {{"growth", manifest.experience, 0.005, 0, 100}},
                 "What experience gains with each floor");
}

void show_manifest_keys(PanelContext& context) {
    static const std::array<std::string, 2> views{"iso", "topdown"};
    const Manifest& manifest = context.project().manifest;
    const Manifest defaults;
    const Projection& view = manifest.projection;
    const auto side = [](const char* caption, double value, double least, double most) {
        return NumberField{caption, value, 1, least, most};
    };

    KeyForm form(context, manifest.file, {}, manifest.lines);
    ImGui::SeparatorText("Project");
    form.text("name", manifest.name, "What games and tools call it");
    form.text("game", std::string(player_name),
              "The program that F5 starts: beside the editor, or on the PATH");
    ImGui::SeparatorText("Floors");
    show_curve_keys(form, manifest);
    ImGui::SeparatorText("View");
    form.choice("view", "iso", views, "How games and the editor show it");
    form.numbers("tile",
                 {side("width", view.tile.x, 4, 256), side("height", view.tile.y, 4, 256),
                  side("walls", view.wall_height, 0, 256)},
                 "A floor tile's box and the walls' height, in pixels");
    form.numbers(
        "map", {side("width", manifest.map.x, 12, 1024), side("height", manifest.map.y, 12, 1024)},
        "A floor's size, in cells");
    form.numbers(
        "frame",
        {side("width", manifest.frame.x, 64, 8192), side("height", manifest.frame.y, 64, 8192)},
        "What a game's camera shows, in pixels");
    ImGui::SeparatorText("Files");
    form.path("rooms", defaults.rooms, "The folder of rooms");
    form.path("catalog", defaults.catalog, "The catalog's file");
    form.path("sprites", defaults.sprites, "The folder of the entries' pictures");
    form.path("tiles", defaults.tiles, "The folder of the themes' tiles");
    form.other_lines();
}

}  // namespace

void show_project_tab(PanelContext& context) {
    panel("manifest", {manifest_keys_width, 0}, [&] { show_manifest_keys(context); });
    ImGui::SameLine();
    show_over_findings(context, 0, [&] {
        const Vec2 counts{2, 3};
        const Vec2 gaps = vec(ImGui::GetStyle().ItemSpacing) * (counts - 1.0F);
        const Vec2 size = glm::floor((vec(ImGui::GetContentRegionAvail()) - gaps) / counts);
        for (std::size_t index = 0; index < curves.size(); ++index) {
            if (index % 2 == 1) ImGui::SameLine();
            Plot(context, curves.at(index), size).show();
        }
    });
}

}  // namespace loam::editor
