#include "gizmo.hpp"

#include "imgui_theme.hpp"
#include "subtrees.hpp"

#include <loam/core/json.hpp>
#include <loam/core/trig.hpp>
#include <loam/ui/skin.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace loam::detail {
namespace {

// In window points from the centre.
constexpr float hub_radius = 7;
constexpr float arrow_start = 14;
constexpr float arrow_end = 52;
constexpr float ring_radius = 64;
constexpr float knob_distance = 84;
constexpr float grab_distance = 7;

constexpr std::array axis_colors{rgb(0xf5455c), rgb(0x87d637)};
constexpr Color ring_color = rgb(0x4aa8ff);
constexpr Color even_color = rgb(0xf4f0e6);
constexpr Color rim_color = rgb(0x10111c).faded(0.75F);
constexpr std::array move_handles{GizmoHandle::move_x, GizmoHandle::move_y};
constexpr std::array scale_handles{GizmoHandle::scale_x, GizmoHandle::scale_y};

/// The selected entities with a Transform that no selected ancestor carries along. A drag has one
/// kind of layer, which is that of the last.
std::vector<Entity> draggable(const WorldEditor& editor) {
    const World& world = editor.world();
    std::vector<Entity> entities = editor.selection();
    std::erase_if(entities, [&](Entity entity) { return !world.has<Transform>(entity); });
    const std::set<Entity> all(entities.begin(), entities.end());
    std::erase_if(entities, [&](Entity entity) {
        while (follows_parent(world, entity))
            if (entity = parent_of(world, entity); all.contains(entity)) return true;
        return false;
    });
    const Space space = entities.empty() ? Space::world : space_of(world, entities.back());
    std::erase_if(entities, [&](Entity entity) { return space_of(world, entity) != space; });
    return entities;
}

Vec2 across(Vec2 axis) {
    return {-axis.y, axis.x};
}

float bearing(Vec2 vector) {
    return loam::atan2(vector.y, vector.x);
}

Vec2 even_axis(const Gizmo& gizmo) {
    return normalized(gizmo.scale_axes[0] + gizmo.scale_axes[1]);
}

/// With a dark rim, as all parts have, so that it shows on any background.
void draw_stroke(Vec2 from, Vec2 to, Color color) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    // ImGui moves a line to the middle of a pixel.
    const std::array ends{to_imgui(from), to_imgui(to)};
    for (const auto& [ink, width] : {std::pair(rim_color, 4.5F), std::pair(color, 2.5F)})
        list.AddLine({ends[0].x - 0.5F, ends[0].y - 0.5F}, {ends[1].x - 0.5F, ends[1].y - 0.5F},
                     to_imgui(ink), width);
}

/// The corners go clockwise, at those multiples of the axis and of what is across it.
void draw_tip(Vec2 place, Vec2 axis, std::initializer_list<Vec2> corners, Color color) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const auto& [ink, size] : {std::pair(rim_color, 1.28F), std::pair(color, 1.0F)}) {
        for (const Vec2 corner : corners)
            list.PathLineTo(to_imgui(place + (axis * corner.x + across(axis) * corner.y) * size));
        list.PathFillConvex(to_imgui(ink));
    }
}

void draw_knob(Vec2 center, Vec2 axis, Vec2 upright, Color color) {
    draw_stroke(center + axis * (ring_radius + 7), center + axis * knob_distance, color);
    draw_tip(center + axis * knob_distance, upright, {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}, color);
}

void draw_guide(Vec2 from, Vec2 to, Color color) {
    ImGui::GetBackgroundDrawList()->AddLine(to_imgui(from), to_imgui(to), to_imgui(color));
}

/// It fades away from the place, and is left out where it would be too fine to see.
void draw_grid(const Viewpoint& viewpoint, Vec2 place, float step) {
    constexpr float reach = 170;
    const Vec2 middle{rounded_to(place.x, step), rounded_to(place.y, step)};
    const Vec2 center = viewpoint.to_window(middle);
    const float gap = distance(center, viewpoint.to_window(middle + Vec2{step, 0}));
    if (!(gap >= 6)) return;
    const int count = static_cast<int>(reach / gap) + 1;
    const auto corner = [&](int x, int y) {
        return viewpoint.to_window(middle + Vec2(x, y) * step);
    };
    for (int y = -count; y <= count; ++y) {
        for (int x = -count; x <= count; ++x) {
            const float nearness = 1 - length(Vec2(x, y)) / static_cast<float>(count + 1);
            if (nearness <= 0) continue;
            const Color ink = rgb(0xa3a8c7).faded(0.45F * nearness);
            draw_guide(corner(x, y), corner(x + 1, y), ink);
            draw_guide(corner(x, y), corner(x, y + 1), ink);
        }
    }
}

void draw_sweep(Vec2 center, float from, float angle) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const float sweep = std::fmod(angle, tau);
    list.PathLineTo(to_imgui(center));
    list.PathArcTo(to_imgui(center), ring_radius, from + std::min(sweep, 0.0F),
                   from + std::max(sweep, 0.0F));
    list.PathFillConcave(to_imgui(ring_color.faded(0.28F)));
    for (const float edge : {from, from + angle})
        draw_guide(center, center + direction(edge) * ring_radius, ring_color);
}

void draw_caption(Vec2 pointer, const std::string& text) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const Vec2 corner = glm::round(pointer) + Vec2{22, 18};
    const Vec2 padding{7, 4};
    list.AddRectFilled(to_imgui(corner - padding),
                       to_imgui(corner + from_imgui(ImGui::CalcTextSize(text.c_str())) + padding),
                       to_imgui(Skin::Palette{}.field.faded(0.92F)), 4);
    list.AddText(to_imgui(corner), ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
}

/// One where the divisor is zero, as it is for something that is scaled to nothing.
Vec2 ratio_of(Vec2 value, Vec2 divisor) {
    return {divisor.x != 0 ? value.x / divisor.x : 1, divisor.y != 0 ? value.y / divisor.y : 1};
}

}  // namespace

std::optional<Gizmo> Gizmo::of(const WorldEditor& editor, const Draw& pen) {
    const World& world = editor.world();
    const std::vector<Entity> entities = draggable(editor);
    if (entities.empty()) return std::nullopt;
    const Viewpoint viewpoint(world, pen.view(), space_of(world, entities.back()));
    Gizmo gizmo{.has_scale_axes = entities.size() == 1};
    Transform last;
    for (const Entity entity : entities) {
        last = pen.interpolated(entity, world.get<Transform>(entity));
        gizmo.center += viewpoint.to_window(last.position) / static_cast<float>(entities.size());
    }
    const auto way_of = [&](Vec2 axis) {
        return normalized(viewpoint.to_window(last.position + axis) -
                          viewpoint.to_window(last.position));
    };
    gizmo.move_axes = {way_of({1, 0}), way_of({0, 1})};
    const Vec2 own = direction(viewpoint.turn() + (gizmo.has_scale_axes ? last.rotation : 0));
    gizmo.scale_axes = {own, across(own)};
    if (!std::isfinite(gizmo.center.x + gizmo.center.y + own.x)) return std::nullopt;
    return gizmo;
}

GizmoHandle Gizmo::handle_at(Vec2 point) const {
    const Vec2 offset = point - center;
    const auto is_on_knob = [&](Vec2 axis) {
        return distance(offset, axis * knob_distance) <= grab_distance + 3;
    };
    if (length(offset) <= hub_radius + 4) return GizmoHandle::move;
    if (is_on_knob(even_axis(*this))) return GizmoHandle::scale;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (has_scale_axes && is_on_knob(scale_axes[axis])) return scale_handles[axis];
        const float along = std::clamp(dot(offset, move_axes[axis]), arrow_start, arrow_end - 3);
        if (distance(offset, move_axes[axis] * along) <= grab_distance) return move_handles[axis];
    }
    return std::abs(length(offset) - ring_radius) <= grab_distance ? GizmoHandle::turn
                                                                   : GizmoHandle::none;
}

void Gizmo::draw(GizmoHandle lit, bool alone) const {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const auto shows = [&](GizmoHandle handle) { return !alone || handle == lit; };
    const auto ink = [&](GizmoHandle handle, Color color) {
        return handle == lit ? Skin::Palette{}.accent : color;
    };
    if (shows(GizmoHandle::turn)) {
        list.AddCircle(to_imgui(center), ring_radius, to_imgui(rim_color), 64, 4);
        list.AddCircle(to_imgui(center), ring_radius, to_imgui(ink(GizmoHandle::turn, ring_color)),
                       64, 2);
    }
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (shows(move_handles[axis])) {
            const Color color = ink(move_handles[axis], axis_colors[axis]);
            const Vec2 way = move_axes[axis];
            draw_stroke(center + way * arrow_start, center + way * (arrow_end - 10), color);
            draw_tip(center + way * (arrow_end - 9), way, {{9, 0}, {-5, 6}, {-5, -6}}, color);
        }
        if (has_scale_axes && shows(scale_handles[axis]))
            draw_knob(center, scale_axes[axis], scale_axes[0],
                      ink(scale_handles[axis], axis_colors[axis]));
    }
    if (shows(GizmoHandle::scale))
        draw_knob(center, even_axis(*this), scale_axes[0], ink(GizmoHandle::scale, even_color));
    list.AddCircleFilled(to_imgui(center), hub_radius - 1, to_imgui(rim_color));
    list.AddCircleFilled(to_imgui(center), hub_radius - 2.5F,
                         to_imgui(ink(GizmoHandle::move, even_color)));
}

GizmoDrag::GizmoDrag(const WorldEditor& editor, const Draw& pen, const Gizmo& gizmo,
                     GizmoHandle handle, Vec2 press)
    : view_(pen.view()), gizmo_(gizmo), handle_(handle), press_(press), last_pointer_(press) {
    const World& world = editor.world();
    for (const Entity entity : draggable(editor)) {
        const World& target = editor.target().world();
        const World& source = target.has<Transform>(entity) ? target : world;
        members_.push_back({entity, source.get<Transform>(entity), std::nullopt,
                            world.get<Transform>(entity).position});
        if (follows_parent(source, entity))
            members_.back().local = source.get<LocalTransform>(entity);
    }
    space_ = space_of(world, members_.back().entity);
    const Viewpoint viewpoint(world, view_, space_);
    pivot_ = viewpoint.window_to_picture(gizmo_.center);
    for (const Member& member : members_)
        pivot_ +=
            (viewpoint.to_picture(member.start.position) - viewpoint.to_picture(member.shown)) /
            static_cast<float>(members_.size());
}

GizmoDrag::Motion GizmoDrag::move(const Viewpoint& viewpoint, Vec2 pointer,
                                  const Snapping& snapping) const {
    Motion motion{.leader = members_.back().start};
    const Vec2 start = motion.leader.position;
    const auto axis =
        static_cast<std::size_t>(std::ranges::find(move_handles, handle_) - move_handles.begin());
    Vec2 travel = pointer - press_;
    if (axis < 2) travel = gizmo_.move_axes[axis] * dot(travel, gizmo_.move_axes[axis]);
    Vec2& place = motion.leader.position;
    place = snapping.place(viewpoint.from_window(viewpoint.to_window(start) + travel), viewpoint);
    if (handle_ == GizmoHandle::move_x) place.y = start.y;
    if (handle_ == GizmoHandle::move_y) place.x = start.x;
    motion.shift = place - start;
    motion.caption = format_text("{:.6g}, {:.6g}", place.x, place.y);

    if (snapping.on) draw_grid(viewpoint, place, snapping.grid(viewpoint));
    if (axis < 2)
        draw_guide(gizmo_.center - gizmo_.move_axes[axis] * 4000.0F,
                   gizmo_.center + gizmo_.move_axes[axis] * 4000.0F, axis_colors[axis].faded(0.6F));
    return motion;
}

GizmoDrag::Motion GizmoDrag::turn(Vec2 pointer, const Snapping& snapping) {
    const float before = bearing(std::exchange(last_pointer_, pointer) - gizmo_.center);
    turned_ += std::remainder(bearing(pointer - gizmo_.center) - before, tau);
    Motion motion{.leader = members_.back().start};
    // One entity snaps to round angles, and several turn by round angles.
    const float base = members_.size() == 1 ? motion.leader.rotation : 0;
    const float degrees =
        rounded_to((base + turned_) / radians(1), snapping.on ? snapping.degrees : 0.5);
    motion.angle = radians(degrees) - base;
    motion.leader.rotation = radians(degrees);
    motion.caption = format_text("{:.6g}°", degrees);
    draw_sweep(gizmo_.center, bearing(press_ - gizmo_.center), motion.angle);
    return motion;
}

GizmoDrag::Motion GizmoDrag::scale(Vec2 pointer, const Snapping& snapping) const {
    const Vec2 axis = handle_ == GizmoHandle::scale
                          ? even_axis(gizmo_)
                          : gizmo_.scale_axes[handle_ == GizmoHandle::scale_x ? 0 : 1];
    const float pulled = dot(pointer - gizmo_.center, axis) / dot(press_ - gizmo_.center, axis);
    Motion motion{.leader = members_.back().start};
    const Vec2 start = members_.size() == 1 ? motion.leader.scale : Vec2(1);
    const float old = handle_ == GizmoHandle::scale_y ? start.y : start.x;
    const double step = snapping.on ? snapping.scale : 0.01;
    // Nothing could be scaled back from zero.
    float size = rounded_to((old != 0 ? old : 1) * pulled, step);
    if (size == 0) size = std::copysign(static_cast<float>(step), old * pulled);

    Vec2& scale = motion.leader.scale = start;
    (handle_ == GizmoHandle::scale_y ? scale.y : scale.x) = size;
    if (handle_ == GizmoHandle::scale) scale.y = size * ratio_of(Vec2(start.y), Vec2(old)).y;
    motion.factor = ratio_of(scale, start);
    motion.caption = format_text("× {:.4g}, {:.4g}", scale.x, scale.y);
    draw_guide(gizmo_.center, gizmo_.center + axis * dot(pointer - gizmo_.center, axis),
               even_color.faded(0.6F));
    return motion;
}

Transform GizmoDrag::moved(const Member& member, const Motion& motion,
                           const Viewpoint& viewpoint) const {
    const bool moves = handle_ < GizmoHandle::turn;
    if (members_.size() == 1 || (moves && &member == &members_.back())) return motion.leader;
    Transform placed = member.start;
    placed.position += motion.shift;
    if (moves) return placed;
    const Vec2 arm =
        rotated((viewpoint.to_picture(placed.position) - pivot_) * motion.factor, motion.angle);
    const Vec2 place = viewpoint.from_picture(pivot_ + arm);
    return {{rounded_to(place.x, 0.001), rounded_to(place.y, 0.001)},
            placed.rotation + motion.angle,
            placed.scale * motion.factor};
}

void GizmoDrag::add_edits(const Member& member, const Transform& placed,
                          std::vector<SetField>& edits) const {
    LocalTransform wanted{placed.position, placed.rotation, placed.scale};
    if (const std::optional<LocalTransform>& local = member.local) {
        // The parent's scale and rotation follow from the child's two transforms.
        const Transform& start = member.start;
        const Vec2 parent_scale = ratio_of(start.scale, local->scale);
        const float sense = parent_scale.x * parent_scale.y < 0 ? -1 : 1;
        const Vec2 shift =
            rotated(placed.position - start.position, sense * local->rotation - start.rotation);
        const Vec2 place = local->position + shift * ratio_of(Vec2(1), parent_scale);
        wanted = {{rounded_to(place.x, 0.001), rounded_to(place.y, 0.001)},
                  local->rotation + sense * (placed.rotation - start.rotation),
                  ratio_of(placed.scale, parent_scale)};
    }
    const auto set = [&](const char* field, const auto& value) {
        const TypeInfo& type = member.local ? type_of<LocalTransform>() : type_of<Transform>();
        edits.push_back({member.entity, type.name, field, to_json(value)});
    };
    if (handle_ < GizmoHandle::turn || members_.size() > 1) set("position", wanted.position);
    if (handle_ == GizmoHandle::turn) set("rotation", wanted.rotation);
    if (handle_ > GizmoHandle::turn) set("scale", wanted.scale);
}

void GizmoDrag::update(WorldEditor& editor, Vec2 pointer, const Snapping& snapping) {
    const Viewpoint viewpoint(editor.world(), view_, space_);
    const Motion motion = handle_ < GizmoHandle::turn    ? move(viewpoint, pointer, snapping)
                          : handle_ == GizmoHandle::turn ? turn(pointer, snapping)
                                                         : scale(pointer, snapping);
    draw_caption(pointer, motion.caption);
    std::vector<SetField> edits;
    for (const Member& member : members_)
        add_edits(member, moved(member, motion, viewpoint), edits);
    if (edits == sent_) return;
    for (const SetField& edit : edits) editor.edit(edit);
    sent_ = std::move(edits);
}

}  // namespace loam::detail
