#include "prefab_shelf.hpp"

#include "asset_source.hpp"
#include "imgui_text.hpp"
#include "picking.hpp"

#include <loam/core/folder.hpp>
#include <loam/core/trig.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/ui/skin.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace loam::detail {
namespace {

constexpr Vec2 tile_size{78, 78};
constexpr float thumbnail_side = 46;
constexpr std::string_view prefab_extension = ".prefab";

using PlacedSprites = std::span<const std::pair<Sprite, Transform>>;

std::string_view short_name_of(std::string_view file) {
    file.remove_suffix(prefab_extension.size());
    return file.substr(file.rfind('/') + 1);
}

/// Without the resources of a whole scene, which would replace the game's.
Result<std::string> entities_of(const Assets& assets, const std::string& file) {
    Result<JsonEditor> text = open_asset(assets, file);
    if (!text) return fail(text.error());
    return text->remove({"resources"}).and_then([&] { return decode_text(text->bytes(), file); });
}

/// `place` is in window points. For a prefab without a sprite, it draws a stand-in.
void draw_sprites(const Draw& pen, PlacedSprites sprites, const Transform& place, float opacity) {
    if (sprites.empty()) {
        const Color ink = Skin::Palette{}.faint.faded(opacity);
        pen.rect(Rect::from_center(place.position, {26, 26}), ink,
                 {.outline = 2, .corner_radius = 6});
        pen.circle(place.position, 3, ink);
    }
    for (auto [sprite, transform] : sprites) {
        sprite.tint = sprite.tint.faded(opacity);
        pen.sprite(sprite,
                   {place.position + rotated(transform.position * place.scale, place.rotation),
                    place.rotation + transform.rotation, place.scale * transform.scale});
    }
}

void draw_thumbnail(const Draw& pen, PlacedSprites sprites, Vec2 center) {
    Vec2 low(FLT_MAX);
    Vec2 high(-FLT_MAX);
    for (const auto& [sprite, transform] : sprites) {
        const Vec2 size = size_of(sprite, pen.assets()) * transform.scale;
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            const Vec2 point =
                transform.position + rotated((corner - sprite.origin) * size, transform.rotation);
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    if (sprites.empty()) low = high = {};
    float zoom = thumbnail_side / std::max({high.x - low.x, high.y - low.y, 1e-3F});
    if (zoom > 1) zoom = std::floor(zoom);  // Pixel art stays even.
    draw_sprites(pen, sprites, {center - (low + high) / 2.0F * zoom, 0, Vec2(zoom)}, 1);
}

}  // namespace

PrefabShelf::Entry PrefabShelf::read_entry(std::string file, std::uint64_t stamp) const {
    Entry entry{std::move(file), stamp};
    const Result<Prefab> prefab =
        entities_of(editor_.app().assets(), entry.file).and_then([&](const std::string& text) {
            return Prefab::parse(text, entry.file);
        });
    if (!prefab) {
        entry.problem = prefab.error().message;
        return entry;
    }
    World world;
    const Entity first = prefab->spawn(world);
    if (first && !world.has<Transform>(first)) world.add(first, Transform{});
    propagate_transforms(world);
    const auto* const projection = editor_.world().find_resource<Projection>();
    const auto in_picture = [&](Vec2 position) {
        return projection != nullptr ? projection->to_picture(position) : position;
    };
    for (const auto [sprite, transform] : world.query<const Sprite, const Transform>())
        entry.sprites.emplace_back(sprite, transform).second.position =
            in_picture(transform.position) - in_picture(world.get<const Transform>(first).position);
    std::ranges::stable_sort(entry.sprites, {}, [](const auto& each) { return each.first.depth; });
    // So that they take the pen's.
    for (auto& [sprite, transform] : entry.sprites) {
        sprite.layer = {};
        sprite.depth = 0;
    }
    return entry;
}

void PrefabShelf::look_at_folder() {
    const std::string& folder = editor_.app().assets().folder();
    std::vector<Entry> before = std::exchange(entries_, {});
    for (std::string& file : list_visible_files(folder).value_or(std::vector<std::string>{})) {
        if (file_extension(file) != prefab_extension) continue;
        const std::uint64_t stamp = file_stamp(format_text("{}/{}", folder, file));
        const auto known = std::ranges::find(before, file, &Entry::file);
        entries_.push_back(known != before.end() && known->stamp == stamp
                               ? std::move(*known)
                               : read_entry(std::move(file), stamp));
    }
}

void PrefabShelf::spawn(const std::string& file, Vec2 position) {
    Result<std::string> text = entities_of(editor_.app().assets(), file);
    if (!text) return editor_.complain(text.error());
    editor_.edit(SpawnPrefab{file, std::move(*text), position});
}

void PrefabShelf::drag(const Entry& entry, const Draw& pen, const Snapping& snapping) {
    if (ImGui::IsItemActivated()) cancelled_ = false;
    const bool dropped = ImGui::IsItemDeactivated();
    if (!ImGui::IsItemActive() && !dropped) return;
    cancelled_ = cancelled_ || ImGui::IsKeyPressed(ImGuiKey_Escape) ||
                 ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    const Vec2 pointer = from_imgui(ImGui::GetMousePos());
    if (cancelled_ || !Rect{{}, from_imgui(ImGui::GetIO().DisplaySize)}.contains(pointer)) return;
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AnyWindow |
                               ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        if (ImGui::IsMouseDragging(ImGuiMouseButton_Left))
            draw_thumbnail(pen.at_depth(FLT_MAX), entry.sprites, pointer);
        return;
    }

    const World& world = editor_.world();
    const CameraView view =
        view_at(world, pen.view().surface(), pointer, editor_.app().simulation().local_players());
    const Viewpoint viewpoint(world, view);
    Snapping steps = snapping;
    steps.on = steps.on != ImGui::GetIO().KeyCtrl;
    const Vec2 position = steps.place(viewpoint.from_window(pointer), viewpoint);
    if (dropped) return spawn(entry.file, position);
    draw_sprites(pen, entry.sprites,
                 {viewpoint.to_window(position), viewpoint.turn(), Vec2(viewpoint.zoom())}, 0.7F);
}

void PrefabShelf::show_entry(const Entry& entry, const Draw& pen, const Snapping& snapping) {
    const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton(entry.file.c_str(), to_imgui(tile_size));
    drag(entry, pen, snapping);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (!ImGui::IsItemActive())
        ImGui::SetItemTooltip("%s", (entry.problem.empty() ? entry.file : entry.problem).c_str());
    if (ImGui::IsItemVisible()) {
        const Skin::Palette palette;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const Draw inside = pen.clipped(Rect::from_corners(from_imgui(list.GetClipRectMin()),
                                                           from_imgui(list.GetClipRectMax())));
        inside.rect({corner, tile_size}, lit ? palette.control : palette.field,
                    {.corner_radius = 4});
        draw_thumbnail(inside, entry.sprites, corner + Vec2{tile_size.x / 2, 30});

        const std::string name(short_name_of(entry.file));
        const char* end = nullptr;
        const float width = ImGui::GetFont()
                                ->CalcTextSizeA(ImGui::GetFontSize(), tile_size.x - 4, 0,
                                                name.data(), name.data() + name.size(), &end)
                                .x;
        list.AddText(
            to_imgui(glm::round(corner + Vec2{(tile_size.x - width) / 2, tile_size.y - 20})),
            to_imgui(entry.problem.empty() ? palette.text : trouble), name.data(), end);
    }
}

void PrefabShelf::show(const Draw& pen, const Snapping& snapping) {
    seconds_to_look_ -= ImGui::GetIO().DeltaTime;
    if (seconds_to_look_ <= 0) {
        seconds_to_look_ = 2;
        look_at_folder();
    }
    if (entries_.empty() || !editor_.can_edit()) return;

    // Along the bottom, as wide as its prefabs, and clear of the panel.
    const ImGuiStyle& style = ImGui::GetStyle();
    const Vec2 room = from_imgui(ImGui::GetIO().DisplaySize);
    const float pitch = tile_size.x + style.ItemSpacing.x;
    const auto count = static_cast<float>(entries_.size());
    const float columns = std::clamp(std::floor((room.x - 470) / pitch), 1.0F, count);
    const bool searches = columns < count;
    ImGui::SetNextWindowPos({8, room.y - 8}, ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSize({std::max(columns * pitch - style.ItemSpacing.x, 90.0F) +
                                  2 * style.WindowPadding.x + (searches ? style.ScrollbarSize : 0),
                              tile_size.y + 2 * style.WindowPadding.y +
                                  ImGui::GetFrameHeight() * (searches ? 3.5F : 1)});
    // The pen draws the thumbnails, with their shaders, and that goes behind all of ImGui.
    if (ImGui::Begin("Prefabs", nullptr,
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                         ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        const Rect area{from_imgui(ImGui::GetWindowPos()), from_imgui(ImGui::GetWindowSize())};
        const Skin::Palette palette;
        pen.rect(area.grown(1), palette.control, {.corner_radius = style.WindowRounding + 1});
        pen.rect(area, palette.panel, {.corner_radius = style.WindowRounding});
        if (searches) {
            ImGui::SetNextItemWidth(-FLT_MIN);
            ImGui::InputTextWithHint("##search", "Name", &search_);
        } else {
            search_.clear();
        }
        int shown = 0;
        for (const Entry& entry : entries_) {
            if (!mentions(entry.file, search_)) continue;
            if (shown++ % static_cast<int>(columns) != 0) ImGui::SameLine();
            show_entry(entry, pen, snapping);
        }
    }
    ImGui::End();
}

}  // namespace loam::detail
