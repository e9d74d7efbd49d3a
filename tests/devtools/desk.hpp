#pragma once

#include "support/files.hpp"

#include <loam/app/app.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/input/actions.hpp>

#include <gmock/gmock.h>

namespace farm {

using namespace loam;

inline constexpr Button whistle{"whistle", Key::space, MouseButton::left};

enum class Mood { calm, cross };
struct Goat {
    int age = 3;
    float speed = 0;
    Mood mood = Mood::calm;
    bool hungry = false;
    Entity rival{};
};
struct Bell {};
struct Farm {
    std::string motto = "graze";
    int whistles = 0;
    std::vector<int> fields{4, 5};
    std::optional<float> debt{};
    std::variant<int, Vec2> gate{};
    std::vector<std::uint16_t> seeds = std::vector<std::uint16_t>(100'000, 777);
};

/// Billy stands at (-300, 0), over a stone, and Nanny at (-100, 0). The origin is in the middle.
Game game(std::vector<PluginMaker> plugins);

}  // namespace farm

namespace loam::test {

/// Text that Dear ImGui drew in its last frame, read back from the glyphs in its meshes.
struct Caption {
    std::string text;
    Rect area;
};
std::vector<Caption> read_captions();

/// A running game with the tools open, and a user who goes by what is on the screen.
struct Desk {
    explicit Desk(const std::vector<std::string>& flags = {},
                  Game game = farm::game({devtools({.open = true})}), bool needs_pixels = false);

    /// Long enough for ImGui to take in all events, and for the edits to arrive.
    void settle();
    void press(Key key, Modifiers modifiers = {});
    void click(Vec2 point);
    void click(std::string_view caption) { click(area_of(caption).center()); }
    /// Presses Ctrl and that letter.
    void shortcut(char letter);
    /// Holds or lets go of modifier keys.
    void hold(Modifiers modifiers);
    /// Presses the left button and moves through the points, with a frame for each.
    void begin_drag(Vec2 from, std::initializer_list<Vec2> through);
    void let_go(Vec2 point);
    void drag(Vec2 from, Vec2 to);
    /// Replaces what is in a field.
    void type(Vec2 point, std::string_view text);

    /// Throws unless it is on the screen.
    [[nodiscard]] static Rect area_of(std::string_view caption);
    /// The start of the widget in the row of a field.
    [[nodiscard]] static Vec2 beside(std::string_view field);
    [[nodiscard]] static std::vector<std::string> captions();

    [[nodiscard]] const World& world() { return app.simulation().world(); }
    [[nodiscard]] Entity named(std::string_view name) { return *world().named(name).begin(); }

    App app;
    Devtools& tools = *find_devtools(app);
};

}  // namespace loam::test
