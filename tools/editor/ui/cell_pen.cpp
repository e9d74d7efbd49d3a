#include "cell_pen.hpp"

#include "model/tools.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

/// A sprite's feet are this far down its frame.
constexpr Vec2 sprite_origin{0.5F, 0.85F};

/// It stays just inside the region, so that no neighbour on the sheet shows.
ImVec2 sheet_point(const ProjectArt& art, IRect region, Vec2 texel) {
    constexpr float inset = 0.02F;
    const Vec2 inside = glm::clamp(texel, Vec2(inset), Vec2(region.size) - inset);
    return im((Vec2(region.position) + inside) / Vec2(art.sheet.size()));
}

/// The part of a region that is not transparent, which is empty if all of it is.
IRect inked_part(const Image& sheet, IRect region) {
    IVec2 first = region.end();
    IVec2 end = region.position;
    for (int y = region.position.y; y < region.end().y; ++y) {
        for (int x = region.position.x; x < region.end().x; ++x) {
            if (sheet[{x, y}].a == 0) continue;
            first = glm::min(first, {x, y});
            end = glm::max(end, {x + 1, y + 1});
        }
    }
    return {first, end - first};
}

Color plan_color(Terrain terrain) {
    switch (terrain) {
    case Terrain::wall: return rgb(0x8b93bd);
    case Terrain::pit: return rgb(0x27689e);
    case Terrain::cluttered: return rgb(0x7a6a5a);
    case Terrain::door: return hues::cool;
    default: return rgb(0x3a4063);
    }
}

}  // namespace

std::array<ImVec2, 4> corners_of(const Projection& view, ViewTransform transform, IRect cells) {
    const auto at = [&](int x, int y) {
        return im(transform.to_screen(view.to_picture(Vec2(x, y))));
    };
    const IVec2 first = cells.position;
    const IVec2 end = cells.end();
    return {at(first.x, first.y), at(end.x, first.y), at(end.x, end.y), at(first.x, end.y)};
}

CellPen::CellPen(const Workspace& workspace, ViewTransform transform, int theme, bool low_walls)
    : workspace_(workspace), view_(workspace.project().manifest.projection),
      list_(*ImGui::GetWindowDrawList()), transform_(transform), theme_(theme),
      low_walls_(low_walls) {}

CellPen CellPen::faded(float opacity) const {
    CellPen pen = *this;
    pen.opacity_ *= opacity;
    return pen;
}

Vec2 CellPen::center_of(IVec2 cell) const {
    return transform_.to_screen(view_.center_of(cell));
}

std::vector<IVec2> CellPen::visible_cells(IVec2 size) const {
    constexpr float sprite_reach = 64;
    const Rect picture = Rect::from_corners(transform_.to_picture(vec(list_.GetClipRectMin())),
                                            transform_.to_picture(vec(list_.GetClipRectMax())));
    const IRect cells = view_.cells_under(picture.grown(std::max(sprite_reach, view_.wall_height)));
    return cells_in(cells.intersection({{}, size}));
}

void CellPen::tile(IVec2 cell, Terrain terrain) const {
    const ProjectArt& art = workspace_.art();
    const TileInfo* const info = art.tile_set.find(art.tile_for(terrain, theme_, cell).id);
    if (info == nullptr) return;
    if (terrain == Terrain::wall && low_walls_) return low_wall(cell, info->region);
    const Rect box = view_.box_of(cell);
    const Vec2 size = info->region.size;
    draw_from_sheet(
        art, info->region,
        {transform_.to_screen({box.position.x, box.end().y - size.y}), size * transform_.zoom},
        colors::white.faded(opacity_));
}

// It takes the top and the upper part of each face from the wall's picture.
void CellPen::low_wall(IVec2 cell, IRect region) const {
    const Vec2 height{0, std::min(view_.wall_height, std::round(view_.tile.y * 0.3F))};
    const auto quad = [&](std::array<Vec2, 4> points) {
        std::array<ImVec2, 4> on_screen;
        std::array<ImVec2, 4> on_sheet;
        for (std::size_t index = 0; index < points.size(); ++index) {
            on_screen.at(index) = im(transform_.to_screen(points.at(index) - height));
            on_sheet.at(index) = sheet_point(workspace_.art(), region,
                                             points.at(index) - view_.box_of(cell).position);
        }
        list_.AddImageQuad(project_sheet.id, on_screen[0], on_screen[1], on_screen[2], on_screen[3],
                           on_sheet[0], on_sheet[1], on_sheet[2], on_sheet[3],
                           im(colors::white.faded(opacity_)));
    };
    const auto corners = view_.outline_of(cell).points;
    for (std::size_t index = 0; index < 4; ++index) {
        const Vec2 from = corners.at(index);
        const Vec2 to = corners.at((index + 1) % 4);
        if (to.x < from.x) quad({from, to, to + height, from + height});
    }
    quad({corners[0], corners[1], corners[2], corners[3]});
}

void CellPen::entity(IVec2 cell, std::string_view id) const {
    const CatalogEntry* const entry = workspace_.project().catalog.find(id);
    const IRect frame = entry != nullptr ? workspace_.art().frame_of(*entry) : IRect{};
    if (frame.empty()) return badge(cell, "?", hues::violet);
    const Vec2 size = frame.size;
    const Vec2 corner = glm::round(view_.center_of(cell) - size * sprite_origin);
    draw_from_sheet(workspace_.art(), frame, {transform_.to_screen(corner), size * transform_.zoom},
                    colors::white.faded(opacity_));
}

void CellPen::badge(IVec2 cell, std::string_view letter, Color color) const {
    const float radius =
        std::round(std::clamp(view_.tile.x * transform_.zoom * 0.17F, 4.0F, 16.0F));
    const Vec2 center = glm::round(center_of(cell));
    list_.AddCircleFilled(im(center), radius + 1.5F, im(hues::backdrop.faded(opacity_)));
    list_.AddCircleFilled(im(center), radius, im(color.faded(opacity_)));
    if (radius >= 6)
        draw_text(letter, center - Vec2{0, 1}, hues::backdrop.faded(opacity_), Vec2(0.5F),
                  std::round(radius * 1.7F));
}

void CellPen::mark(IVec2 cell, const Ink& ink) const {
    if (!ink.id.empty()) return entity(cell, ink.id);
    const auto spot = [&](std::string_view letter, Color color) {
        shade({cell, {1, 1}}, color.faded(0.18F));
        badge(cell, letter, color);
    };
    switch (ink.mark) {
    case marks::wall: return tile(cell, Terrain::wall);
    case marks::door: return spot("+", hues::cool);
    case marks::monster: return spot("m", hues::bad);
    case marks::item: return spot("i", hues::accent);
    default: break;
    }
    if (marks::built_in.find(ink.mark) == std::string_view::npos) spot("?", hues::violet);
}

void CellPen::ink(IVec2 cell, const Ink& ink) const {
    if (ink.mark == marks::outside) {
        shade({cell, {1, 1}}, hues::backdrop);
        return outline({cell, {1, 1}}, hues::faint);
    }
    if (ink.mark != marks::wall) tile(cell, terrain_of(ink.mark, {}, {}));
    mark(cell, ink);
}

void CellPen::shade(IRect cells, Color color) const {
    list_.AddConvexPolyFilled(corners_of(view_, transform_, cells).data(), 4,
                              im(color.faded(opacity_)));
}

void CellPen::outline(IRect cells, Color color, float thickness) const {
    list_.AddPolyline(corners_of(view_, transform_, cells).data(), 4, im(color.faded(opacity_)),
                      thickness, ImDrawFlags_Closed);
}

void CellPen::grid_lines(IVec2 size, Color color) const {
    const auto line = [&](IRect cells) {
        const std::array<ImVec2, 4> corners = corners_of(view_, transform_, cells);
        list_.AddLine(corners[0], corners[2], im(color));
    };
    for (int x = 0; x <= size.x; ++x) line({{x, 0}, {0, size.y}});
    for (int y = 0; y <= size.y; ++y) line({{0, y}, {size.x, 0}});
}

void draw_from_sheet(const ProjectArt& art, IRect region, Rect area, Color tint) {
    ImGui::GetWindowDrawList()->AddImage(project_sheet.id, im(area.position), im(area.end()),
                                         sheet_point(art, region, {}),
                                         sheet_point(art, region, region.size), im(tint));
}

void draw_portrait(const ProjectArt& art, const CatalogEntry& entry, Rect box) {
    if (!ImGui::IsRectVisible(im(box.position), im(box.end()))) return;
    const IRect frame = inked_part(art.sheet, art.frame_of(entry));
    if (frame.empty()) return draw_text("?", box.center(), hues::faint, Vec2(0.5F));
    float zoom = ViewTransform::fitting({{}, frame.size}, box).zoom;
    // A small thing stays smaller than a figure.
    constexpr float figure_height = 24;
    if (zoom > 1) zoom = std::max(std::floor(std::min(zoom, box.size.y / figure_height)), 1.0F);
    Rect area = Rect::from_center(box.center(), Vec2(frame.size) * zoom);
    area.position = glm::round(area.position);
    draw_from_sheet(art, frame, area);
}

Rect picture_of(const Projection& view, IRect cells) {
    const auto [top, right, bottom, left] = corners_of(view, {}, cells);
    return Rect::from_corners({left.x, top.y}, {right.x, bottom.y});
}

Rect picture_of(const Projection& view, const Grid<Terrain>& cells) {
    std::optional<Rect> all;
    const auto include = [&](IVec2 cell) {
        const Rect box = view.box_of(cell);
        const Rect so_far = all.value_or(box);
        all = Rect::from_corners(glm::min(so_far.position, box.position),
                                 glm::max(so_far.end(), box.end()));
    };
    for (int y = 0; y < cells.size().y; ++y) {
        int first = 0;
        int last = cells.size().x - 1;
        while (first <= last && cells[{first, y}] == Terrain::rock) ++first;
        while (first <= last && cells[{last, y}] == Terrain::rock) --last;
        if (first > last) continue;
        include({first, y});
        include({last, y});
    }
    return all.value_or(Rect{});
}

ViewTransform draw_plan(const Projection& view, const Grid<Terrain>& cells, Rect box) {
    const ViewTransform transform = ViewTransform::fitting(picture_of(view, cells), box);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Smoothed edges would leave a seam between the rows.
    const ImDrawListFlags flags =
        std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (int y = 0; y < cells.size().y; ++y) {
        for (int x = 0, end = 0; x < cells.size().x; x = end) {
            const Terrain terrain = cells[{x, y}];
            while (end < cells.size().x && cells[{end, y}] == terrain) ++end;
            if (terrain != Terrain::rock)
                list.AddConvexPolyFilled(corners_of(view, transform, {{x, y}, {end - x, 1}}).data(),
                                         4, im(plan_color(terrain)));
        }
    }
    list.Flags = flags;
    return transform;
}

}  // namespace loam::editor
