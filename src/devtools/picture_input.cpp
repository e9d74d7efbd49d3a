#include "picture_input.hpp"

#include "imgui_theme.hpp"
#include "picking.hpp"
#include "subtrees.hpp"

#include <loam/ui/skin.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// In window points. A press that moves less is a click.
constexpr float drag_threshold = 3;

bool surrounds(const std::array<Vec2, 4>& corners, Vec2 point) {
    return std::ranges::all_of(std::array{corners[1], corners[3]}, [&](Vec2 corner) {
        const Vec2 side = corner - corners[0];
        const float along = dot(point - corners[0], side);
        return along >= 0 && along <= dot(side, side);
    });
}

}  // namespace

bool PictureInput::handle(const DeviceEvent& event, bool taken) {
    const bool held = press_ && !press_->released;
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        modifiers_ = key->modifiers;
        if (!held || key->key != Key::escape || !key->down) return false;
        press_->cancelled = true;
        return true;
    }
    if (const auto* focus = std::get_if<FocusChanged>(&event); focus && !focus->focused)
        release_input();
    const auto* const mouse = std::get_if<MouseButtonChanged>(&event);
    const auto* const motion = std::get_if<PointerMoved>(&event);
    if (mouse == nullptr && motion == nullptr) return false;

    // What follows a release within one frame must not carry the drag further.
    if (!press_ || held) pointer_ = mouse != nullptr ? mouse->position : motion->position;
    if (!held)
        return !taken && mouse && mouse->down && mouse->button == MouseButton::left && !press_ &&
               press(pointer_);
    press_->moved = press_->moved || distance(pointer_, press_->point) > drag_threshold;
    if (mouse && mouse->button == MouseButton::left) press_->released = !mouse->down;
    if (mouse && mouse->button == MouseButton::right && mouse->down) press_->cancelled = true;
    return true;
}

bool PictureInput::press(Vec2 point) {
    // With Ctrl or Shift, a drag over the selection draws a box.
    const GizmoHandle handle = handle_at(point, !modifiers_.control && !modifiers_.shift);
    if (handle == GizmoHandle::none && !picking_ && !modifiers_.control) return false;
    // Or things would fall from the hand, and a camera that follows one would run away with it.
    TickPacer& pacer = editor_.app().pacer();
    press_ = Press{point, modifiers_, handle, pacer.paused()};
    pacer.set_paused(true);
    return true;
}

GizmoHandle PictureInput::handle_at(Vec2 point, bool with_bodies) const {
    if (!gizmo_) return GizmoHandle::none;
    const GizmoHandle handle = gizmo_->handle_at(point);
    const auto is_there = [&](const std::array<Vec2, 4>& body) { return surrounds(body, point); };
    return handle == GizmoHandle::none && with_bodies && std::ranges::any_of(bodies_, is_there)
               ? GizmoHandle::move
               : handle;
}

void PictureInput::release_input() {
    end_press();
    modifiers_ = {};
}

void PictureInput::end_press() {
    if (press_) editor_.app().pacer().set_paused(press_->was_paused);
    drag_.reset();
    press_.reset();
}

bool PictureInput::show(const Draw& pen) {
    const bool picked = press_ && follow_press(pen);
    draw_selection(pen);
    return picked;
}

bool PictureInput::follow_press(const Draw& pen) {
    if (press_->cancelled) {
        if (drag_) editor_.cancel_gesture();
        end_press();
        return false;
    }
    bool picked = press_->moved && !drag_ && begin_drag(pen);
    if (drag_) {
        Snapping snapping = snapping_;
        snapping.on = snapping.on != modifiers_.control;
        drag_->update(editor_, pointer_, snapping);
    } else if (press_->moved || (press_->released && (picking_ || press_->modifiers.control))) {
        press_->moved ? select_box(pen) : pick(pen);
        picked = press_->released;
    }
    if (press_->released) end_press();
    return picked;
}

/// True if it has selected what it drags.
bool PictureInput::begin_drag(const Draw& pen) {
    if (!editor_.can_edit()) return false;
    const bool grabs = press_->handle == GizmoHandle::none;
    if (grabs) {
        if (press_->modifiers.control || press_->modifiers.shift) return false;
        const std::vector<Entity> pile = entities_at(
            editor_.world(), editor_.app().simulation().local_players(), pen, press_->point);
        if (pile.empty()) return false;
        editor_.select({pile.front()});
    }
    const std::optional<Gizmo> gizmo = Gizmo::of(editor_, pen);
    if (!gizmo) return grabs;
    drag_.emplace(editor_, pen, *gizmo, grabs ? GizmoHandle::move : press_->handle, press_->point);
    editor_.history().end_gesture();
    return grabs;
}

void PictureInput::pick(const Draw& pen) {
    const std::vector<Entity> pile = entities_at(
        editor_.world(), editor_.app().simulation().local_players(), pen, press_->point);
    if (press_->modifiers.shift) {
        if (!pile.empty()) editor_.toggle(pile.front());
        return;
    }
    if (pile.empty()) return editor_.select({});
    // Clicking again goes through the pile.
    const auto here = std::ranges::find(pile, editor_.selected());
    editor_.select({pile.end() - here > 1 ? here[1] : pile.front()});
}

void PictureInput::select_box(const Draw& pen) {
    const Rect box = Rect::from_corners(press_->point, pointer_);
    const Color accent = Skin::Palette{}.accent;
    pen.rect(box, accent.faded(0.12F));
    pen.rect(box, accent, {.outline = 1});
    if (!press_->released) return;
    std::vector<Entity> entities = entities_within(editor_.world(), pen, box);
    if (press_->modifiers.shift)
        for (const Entity entity : editor_.selection()) entities.push_back(entity);
    editor_.select(std::move(entities));
}

void PictureInput::draw_selection(const Draw& pen) {
    const World& world = editor_.world();
    const Skin::Palette palette;
    const Entity last = editor_.selected();
    const std::vector<Entity> selection = editor_.selection();
    bodies_.clear();
    for (const Entity entity : selection)
        if (world.has<Transform>(entity))
            draw_outline(pen, bodies_.emplace_back(corners_of(world, pen, entity)),
                         entity == last ? palette.accent : lerp(palette.accent, trouble, 0.7F));
    // Much of what one sees of a thing may be its children.
    for (const Entity entity : with_descendants(world, selection))
        if (follows_parent(world, entity) && world.has<Transform>(entity))
            bodies_.push_back(corners_of(world, pen, entity));

    gizmo_ = editor_.can_edit() ? Gizmo::of(editor_, pen) : std::nullopt;
    if (!gizmo_) return;
    const bool hovers = !press_ && !ImGui::GetIO().WantCaptureMouse;
    gizmo_->draw(drag_    ? drag_->handle()
                 : hovers ? handle_at(pointer_, true)
                          : GizmoHandle::none,
                 drag_.has_value());
}

}  // namespace loam::detail
