#include "desk.hpp"

#include <loam/core/text.hpp>

#include <imgui_internal.h>

#include <cstdlib>
#include <map>

namespace farm {
namespace {

void wander(Each<Transform, const Goat> each) {
    auto [transform, goat] = *each;
    transform.position.y += goat.speed;
}

void listen(Farm& farm, const Input& input) {
    if (input[whistle].pressed) ++farm.whistles;
}

void pasture(Scene& scene) {
    scene.spawn(Name{"Billy"}, Transform{{-300, 0}}, Sprite{.size = {40, 40}, .depth = 1}, Goat{});
    scene.spawn(Name{"Nanny"}, Transform{{-100, 0}, 1.57F}, Sprite{.size = {100, 20}}, Goat{},
                Bell{});
    scene.spawn(Name{"Stone"}, Transform{{-300, 0}}, Sprite{.size = {80, 80}});
    scene.spawn(Name{"Spring"}, Transform{{-200, 100}});
    scene.spawn(Name{"Eye"}, Camera{});
    scene.insert_resource(Farm{});
    scene.add_system<wander>();
    scene.add_system<listen>().named("say \"hi\" \\ 100%s##ö");
    scene.add_system("paint", [](const Draw& draw) { draw.rect({{}, {4, 4}}, {}); })
        .in(Stage::draw);
}

}  // namespace

Game game(std::vector<PluginMaker> plugins) {
    return {.title = "Farm",
            .scenes = {{"pasture", pasture}},
            .actions = {whistle},
            .window = {.size = {800, 800}, .offscreen = true},
            .plugins = std::move(plugins)};
}

}  // namespace farm

namespace loam::test {

std::vector<Caption> read_captions() {
    ImFontBaked& font = *ImGui::GetIO().Fonts->Fonts[0]->LastBaked;
    const float space = font.GetCharAdvance(' ');
    std::map<std::pair<float, float>, const ImFontGlyph*> glyphs;
    for (const ImFontGlyph& glyph : font.Glyphs)
        if (glyph.Visible) glyphs[{glyph.U0, glyph.V0}] = &glyph;

    std::vector<Caption> captions;
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
        for (const ImDrawVert& corner : list->VtxBuffer) {
            const auto found = glyphs.find({corner.uv.x, corner.uv.y});
            if (found == glyphs.end()) continue;
            const ImFontGlyph& glyph = *found->second;
            const Vec2 pen{corner.pos.x - glyph.X0, corner.pos.y - glyph.Y0};
            const Rect last = captions.empty() ? Rect{} : captions.back().area;
            const Vec2 gap = pen - Vec2{last.end().x, last.position.y};
            if (distance(gap, {space, 0}) < 0.1F) {
                captions.back().text += ' ';
            } else if (length(gap) > 0.1F) {
                captions.push_back({"", {pen, {0, font.Size}}});
            }
            append_code_point(captions.back().text, glyph.Codepoint);
            captions.back().area.size.x = pen.x + glyph.AdvanceX - captions.back().area.position.x;
        }
    }
    return captions;
}

namespace {

/// A Desk reads meshes and never pixels, and without a GPU those take nearly all of its time.
Game with_pixels_only_if(bool wanted, Game game) {
    if (!wanted) putenv(const_cast<char*>("GALLIUM_NOOP=1"));
    return game;
}

}  // namespace

Desk::Desk(const std::vector<std::string>& flags, Game game, bool needs_pixels)
    : app(with_pixels_only_if(needs_pixels, std::move(game)), flags) {
    putenv(const_cast<char*>("GALLIUM_NOOP=0"));
    settle();
}

void Desk::settle() {
    for (int frame = 0; frame < 5; ++frame) app.frame(1.0 / 60);
}

void Desk::press(Key key, Modifiers modifiers) {
    app.handle(KeyChanged{.key = key, .down = true, .modifiers = modifiers});
    app.handle(KeyChanged{.key = key});
    settle();
}

void Desk::click(Vec2 point) {
    app.handle(PointerMoved{point});
    app.frame(1.0 / 60);
    for (const bool down : {true, false})
        app.handle(MouseButtonChanged{MouseButton::left, down, point});
    settle();
}

void Desk::shortcut(char letter) {
    const auto key = static_cast<Key>(letter - 'a');
    app.handle(
        KeyChanged{.key = key, .down = true, .modifiers = {.control = true}, .letter = letter});
    app.handle(KeyChanged{.key = key, .letter = letter});
    settle();
}

void Desk::hold(Modifiers modifiers) {
    app.handle(
        KeyChanged{.key = Key::left_control, .down = modifiers.control, .modifiers = modifiers});
    settle();
}

void Desk::begin_drag(Vec2 from, std::initializer_list<Vec2> through) {
    app.handle(PointerMoved{from});
    app.frame(1.0 / 60);
    app.handle(MouseButtonChanged{MouseButton::left, true, from});
    for (const Vec2 point : through) {
        app.frame(1.0 / 60);
        app.handle(PointerMoved{point});
    }
    settle();
}

void Desk::let_go(Vec2 point) {
    app.handle(MouseButtonChanged{MouseButton::left, false, point});
    settle();
}

void Desk::drag(Vec2 from, Vec2 to) {
    begin_drag(from, {lerp(from, to, 0.5F), to});
    let_go(to);
}

void Desk::type(Vec2 point, std::string_view text) {
    click(point);
    press(Key::a, {.control = true});
    app.handle(TextTyped{text});
    press(Key::enter);
}

Rect Desk::area_of(std::string_view caption) {
    const std::vector<Caption> all = read_captions();
    const auto found = std::ranges::find(all, caption, &Caption::text);
    if (found == all.end())
        throw std::runtime_error(
            format_text("no '{}' among {}", caption, testing::PrintToString(captions())));
    return found->area;
}

Vec2 Desk::beside(std::string_view field) {
    const Rect name = area_of(field);
    const ImGuiWindow& panel = *ImGui::FindWindowByName("Developer tools (F1)");
    return {panel.Pos.x + panel.Size.x * 0.4F + 14, name.center().y};
}

std::vector<std::string> Desk::captions() {
    std::vector<std::string> texts;
    for (Caption& caption : read_captions()) texts.push_back(std::move(caption.text));
    return texts;
}

}  // namespace loam::test
