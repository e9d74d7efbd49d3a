#include "solid_marks.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace loam::maps {
namespace {

using Dips = std::array<float, 2>;

/// "up" and "down" are as one walks to the right. "0 0.5" gives the ground's height at both ends.
std::optional<Dips> dips_of(std::string_view slope) {
    if (slope == "up") return Dips{1, 0};
    if (slope == "down") return Dips{0, 1};
    const std::size_t space = slope.find(' ');
    if (space == std::string_view::npos) return std::nullopt;
    const float left = parse_number<float>(slope.substr(0, space)).value_or(-1);
    const float right = parse_number<float>(trim(slope.substr(space))).value_or(-1);
    if (!(left >= 0 && left <= 1 && right >= 0 && right <= 1)) return std::nullopt;
    return Dips{1 - left, 1 - right};
}

std::optional<int> cost_of(std::int64_t number) {
    return number >= 1 && number <= 255 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

/// Returns what was expected, if the property has a mark's name but not such a value.
std::string_view read_mark(const Property& property, SolidMarks& marks) {
    const std::string name = to_lower(property.name);
    for (const auto& [word, flag] :
         {std::pair("solid", &marks.solid), std::pair("one_way", &marks.one_way),
          std::pair("opaque", &marks.opaque), std::pair("stands", &marks.stands)}) {
        if (name != word) continue;
        if (!std::holds_alternative<bool>(property.value)) return "a bool";
        *flag = std::get<bool>(property.value);
    }
    if (name == "cost") {
        const auto* const value = std::get_if<std::int64_t>(&property.value);
        marks.cost = cost_of(value ? *value : 0);
        if (!marks.cost) return "an int from 1 to 255";
    } else if (name == "slope") {
        const auto* const value = std::get_if<std::string>(&property.value);
        marks.dips = dips_of(value ? trim(*value) : "");
        if (!marks.dips) return "up, down, or two heights such as '0 0.5'";
    }
    return "";
}

bool casts_shadow(const SolidCell& cell) {
    return cell.box == SolidCell::wall().box && !cell.one_way && cell.dip_left == 0 &&
           cell.dip_right == 0;
}

std::vector<Vec2> corners_of(const MapShape& shape) {
    const Vec2 size = shape.size;
    std::vector<Vec2> corners = shape.points;
    if (corners.empty()) corners = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (Vec2& corner : corners)
        corner = shape.position + (shape.rotation == 0 ? corner : rotated(corner, shape.rotation));
    return corners;
}

}  // namespace

SolidMarks SolidMarks::in_name(std::string_view name) {
    std::string words = "_" + to_lower(name) + "_";
    std::ranges::replace_if(words, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };

    SolidMarks marks;
    if (has("_solid_")) marks.solid = !has("_not_solid_") && !has("_non_solid_");
    if (has("_one_way_") || has("_oneway_")) marks.one_way = true;
    if (has("_slope_up_")) marks.dips = dips_of("up");
    if (has("_slope_down_")) marks.dips = dips_of("down");
    if (has("_opaque_") || has("_clear_")) marks.opaque = has("_opaque_");
    if (has("_stands_")) marks.stands = true;
    if (has("_cost_")) {
        const std::string_view rest = std::string_view(words).substr(words.find("_cost_") + 6);
        marks.cost = cost_of(parse_number<int>(rest.substr(0, rest.find('_'))).value_or(0));
    }
    return marks;
}

SolidMarks SolidMarks::in_properties(std::span<const Property> properties, MapNode where) {
    SolidMarks marks;
    for (const Property& property : properties)
        if (const std::string_view expected = read_mark(property, marks); !expected.empty())
            where.warn(format_text("the property '{}' is ignored for collisions; expected {}",
                                   property.name, expected));
    return marks;
}

void SolidMarks::apply(TileInfo& tile) const {
    SolidCell& cell = tile.solid;
    const SolidCell before = cell;
    if (solid == false) {
        cell = {.cost = cell.cost};
    } else {
        const bool blocks = solid || dips || one_way == true;
        if (dips || (blocks && !cell.blocks())) cell.box = SolidCell::wall().box;
        if (dips) std::tie(cell.dip_left, cell.dip_right) = std::tuple((*dips)[0], (*dips)[1]);
        cell.one_way = one_way.value_or(cell.one_way);
        if (cell != before) cell.opaque = casts_shadow(cell);
    }
    cell.opaque = opaque.value_or(cell.opaque);
    cell.cost = static_cast<std::uint8_t>(cost.value_or(cell.cost));
    tile.stands = stands.value_or(tile.stands);
}

SolidCell reduce_shapes(std::span<const MapObject> shapes, Rect cell) {
    std::vector<Vec2> corners;
    bool only_lines = true;
    for (const MapObject& object : shapes) {
        const bool* const solid = find_property<bool>(object.properties, "solid");
        if (object.shape.kind == MapShapeKind::point || (solid && !*solid)) continue;
        only_lines = only_lines && object.shape.kind == MapShapeKind::polyline;
        for (const Vec2 corner : corners_of(object.shape)) {
            // Shapes are drawn by hand, and an edge that is a hair off would snag what slides.
            const Vec2 pixel = glm::round(corner - cell.position);
            corners.push_back(glm::clamp(pixel / cell.size, 0.0F, 1.0F));
        }
    }
    if (corners.empty()) return {};

    Vec2 least{1, 1};
    Vec2 most{0, 0};
    for (const Vec2 corner : corners) {
        least = glm::min(least, corner);
        most = glm::max(most, corner);
    }
    const bool is_ledge = only_lines && least.x < most.x;
    if (is_ledge) most.y = 1;
    SolidCell solid{.box = Rect::from_corners(least, most), .one_way = is_ledge};
    if (!solid.blocks()) return {};

    Vec2 tops{1, 1};  // At the left end and at the right.
    for (const Vec2 corner : corners) {
        if (corner.x == least.x) tops.x = std::min(tops.x, corner.y);
        if (corner.x == most.x) tops.y = std::min(tops.y, corner.y);
    }
    // With its peak in the middle it is no slope.
    if (std::min(tops.x, tops.y) == least.y) {
        solid.dip_left = tops.x - least.y;
        solid.dip_right = tops.y - least.y;
    }
    solid.opaque = casts_shadow(solid);
    return solid;
}

}  // namespace loam::maps
