#include "viewport.hpp"

#include "widgets.hpp"

#include <loam/core/format.hpp>

#include <algorithm>
#include <array>

namespace loam::editor {
namespace {

/// Each keeps the edges of the usual tiles on whole pixels.
constexpr std::array zoom_steps{0.125F, 0.25F, 0.375F, 0.5F,  0.625F, 0.75F, 0.875F, 1.0F, 1.25F,
                                1.5F,   1.75F, 2.0F,   2.25F, 2.5F,   3.0F,  4.0F,   6.0F, 8.0F};
constexpr float closest_fit = 4;
constexpr float fit_margin = 12;

/// The index of the last step that is no closer than `zoom`.
std::ptrdiff_t zoom_step_of(float zoom) {
    return std::max<std::ptrdiff_t>(
        std::ranges::upper_bound(zoom_steps, zoom) - zoom_steps.begin() - 1, 0);
}

}  // namespace

ViewTransform ViewTransform::fitting(Rect picture, Rect area) {
    const Vec2 room = glm::max(area.size, 1.0F) / glm::max(picture.size, 1.0F);
    const float zoom = std::min(room.x, room.y);
    return {area.center() - picture.center() * zoom, zoom};
}

void Viewport::begin(Rect ground, float wall_height, Dragging dragging) {
    ImGui::InvisibleButton("canvas", im(glm::max(vec(ImGui::GetContentRegionAvail()), 1.0F)),
                           ImGuiButtonFlags_MouseButtonMask_);
    area_ = last_item_area();
    if (fitted_) {
        const Rect picture =
            Rect::from_corners(ground.position - Vec2{0, wall_height}, ground.end());
        center_ = picture.center();
        const float largest = ViewTransform::fitting(picture, area_.grown(-fit_margin)).zoom;
        zoom_ = zoom_steps.at(zoom_step_of(std::min(largest, closest_fit)));
    }

    const ImGuiIO& io = ImGui::GetIO();
    dragged_ =
        ImGui::IsItemActive() && (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                                  dragging == Dragging::always || ImGui::IsKeyDown(ImGuiKey_Space));
    if (dragged_ && !ImGui::IsItemActivated() && vec(io.MouseDelta) != Vec2{}) {
        center_ -= vec(io.MouseDelta) / zoom_;
        fitted_ = false;
    }
    if (ImGui::IsItemHovered()) wheel_ += io.MouseWheel;
    if (const auto notches = static_cast<int>(wheel_); notches != 0) {
        wheel_ -= static_cast<float>(notches);
        zoom_by(notches, vec(io.MousePos));
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(area_.position), im(area_.end()), true);
    list.AddRectFilled(im(area_.position), im(area_.end()), im(hues::backdrop), 4);
}

void Viewport::end() {
    ImGui::GetWindowDrawList()->PopClipRect();
}

ViewTransform Viewport::transform() const {
    return {glm::round(area_.center() - center_ * zoom_), zoom_};
}

void Viewport::reveal(Vec2 picture) {
    if (fitted_ || area_.grown(-4 * fit_margin).contains(transform().to_screen(picture))) return;
    center_ = picture;
}

void Viewport::zoom_by(int steps, Vec2 pivot) {
    const Vec2 held = transform().to_picture(pivot);
    zoom_ = zoom_steps.at(
        std::clamp<std::ptrdiff_t>(zoom_step_of(zoom_) + steps, 0, std::ssize(zoom_steps) - 1));
    center_ = held - (pivot - area_.center()) / zoom_;
    fitted_ = false;
}

ActionMenu Viewport::menu() {
    return {"View",
            {{"Zoom in", ImGuiKey_Equal, [this] { zoom_by(1, area_.center()); }},
             {"Zoom out", ImGuiKey_Minus, [this] { zoom_by(-1, area_.center()); }},
             {"Fit", ImGuiKey_Home, [this] { fit(); }}}};
}

void Viewport::show_controls() {
    constexpr float width = 60;
    align_right(width);
    if (ImGui::Button(format_text("{:.0f}%###zoom", zoom_ * 100).c_str(), {width, 0})) fit();
    show_tip("Fit (Home). The wheel zooms, and the middle button or Space drags.");
}

}  // namespace loam::editor
