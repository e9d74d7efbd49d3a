#pragma once

// The components, resources, commands and cues of the game, besides the Land.

#include "land/land.hpp"

#include <loam/ecs/entity.hpp>

#include <array>
#include <optional>

namespace colony {

/// The scene's argument.
struct Founding {
    int side = 512;  ///< Of the land, in cells.
    int settlers = 20'000;
    bool shows_title = true;
};

// Settlers

/// Where a settler is going.
enum class Errand : std::uint8_t { food, wood, store, home, hearth };
inline constexpr int errands = 5;

/// A field leads everybody to the same nearest goal, so plants are sought in one quarter of the
/// compass at a time. That parts a village into as many as eight streams, in place of two.
inline constexpr int bearings = 4;

/// How many flow fields a village has for the errand.
[[nodiscard]] constexpr int bearings_of(Errand errand) {
    return errand <= Errand::wood ? bearings : 1;
}

enum class Load : std::uint8_t { nothing, food, wood };

enum class Doing : std::uint8_t {
    walking,
    arriving,  ///< Near enough to the errand's goal to do what it came for.
    lost,      ///< No way leads there.
    // These last for as long as `Settler::busy` says.
    strolling,
    gathering,
    chatting,
    resting,  ///< Indoors, and not seen.
};

struct Settler {
    loam::Vec2 velocity{};
    loam::Vec2 shove{};        ///< What the neighbours add to it.
    std::uint32_t number = 0;  ///< Its name, face and gait follow from this.
    std::uint16_t busy = 0;    ///< In steps.
    std::uint16_t trips = 0;
    std::uint8_t village = 0;
    Errand errand{};
    std::uint8_t bearing = 0;  ///< In which it seeks plants.
    Load load{};
    Doing doing{};
};

// Villages

/// A village's people keep to a square of this many cells a side, so its flow fields are small.
inline constexpr int territory_side = 128;
inline constexpr int beds_in_hut = 50;
inline constexpr int most_settlers = 40'000;

/// All that an errand's flow fields are computed from: a territory as it was within the last
/// second.
struct Survey {
    static constexpr int toil_bits = 0x0f;
    [[nodiscard]] static constexpr int goal_bit(int bearing) { return 0x10 << bearing; }

    std::vector<std::uint8_t> cells;             ///< Row by row.
    std::array<std::uint64_t, bearings> keys{};  ///< Hashes of all toil and one bearing's goals.
};

struct Village {
    loam::IVec2 hearth{};  ///< Its top left cell.
    loam::IVec2 corner{};  ///< Of the territory.
    int people = 0;
    int beds = 0;
    int larder = 0;  ///< The food that has been brought home since the last birth.
    std::array<Survey, errands> surveys{};

    [[nodiscard]] loam::IRect territory() const { return {corner, loam::IVec2(territory_side)}; }
    [[nodiscard]] loam::Vec2 middle() const { return loam::Vec2(hearth + 1) * cell_side; }
};

struct Villages {
    std::vector<Village> all;

    [[nodiscard]] std::size_t nearest_to(loam::Vec2 place) const;
    /// The nearest one whose territory holds the cell.
    [[nodiscard]] std::optional<std::size_t> owner_of(loam::IVec2 cell) const;
    [[nodiscard]] int people() const;
    [[nodiscard]] int beds() const;
};

/// What all the stores hold together.
struct Stock {
    int food = 0;
    int wood = 0;
};

/// An event: the plot has another cover.
struct PlotChanged {
    loam::IVec2 cell{};
};

/// On the entity that has the light and the smoke of a building or a lamp.
struct Fixture {
    loam::IVec2 cell{};
    Cover cover{};
};

// The player

/// In the order of sheet::Icon.
enum class Tool : std::uint8_t { hand, road, wall, lamp, hut, store, spade };
inline constexpr int tools = 7;

/// In loads of wood.
[[nodiscard]] constexpr int price_of(Tool tool) {
    return std::array{0, 20, 40, 150, 1200, 2500, 0}.at(static_cast<std::size_t>(tool));
}

struct Hand {
    Tool tool{};
    /// With a gamepad it works in the middle of the view, and not at the pointer.
    bool is_centered = false;
    loam::Vec2 aim{};
    std::optional<loam::IVec2> stroke{};  ///< Where a drag was in the tick before.
    loam::Entity selected{};
    bool follows = false;
};

/// What has been achieved. Those that a tool counts are in the tools' order.
enum class Deed : std::uint8_t { births, roads, walls, lamps, huts, stores };

struct Chronicle {
    std::array<int, 6> deeds{};
    int milestones = 0;  ///< How many have been reached.
    std::uint64_t last_milestone_step = 0;
    std::uint32_t settlers_named = 0;

    [[nodiscard]] int& operator[](Deed deed) { return deeds.at(static_cast<std::size_t>(deed)); }
    [[nodiscard]] int operator[](Deed deed) const {
        return deeds.at(static_cast<std::size_t>(deed));
    }
};

enum class Menu : std::uint8_t { none, title, pause };

struct Session {
    Founding founding{};
    Menu menu{};
};

// The sky

enum class Weather : std::uint8_t { clear, breeze, rain, snow };

struct Sky {
    int day = 1;
    float hour = 9;
    Weather weather{};
    float strength = 0;  ///< Of the weather, from 0 to 1.
    int steps_left = 0;  ///< Until it begins to clear, or a clear sky to change.

    /// From 0 by day to 1 at night.
    [[nodiscard]] float darkness() const {
        return glm::smoothstep(5.6F, 8.0F, glm::abs(hour - 13));
    }
};

// Commands, from the menus and the console

struct ChooseTool {
    Tool tool{};
};
struct LookAt {
    loam::Vec2 place{};
};
struct Zoom {
    int levels = 0;  ///< Positive is closer.
};
struct ToggleFollowing {};
struct Deselect {};
struct ToggleHurry {};
struct SetMenu {
    Menu menu{};
};
struct NewIsland {};
struct SetHour {
    float hour = 0;
};
struct SetWeather {
    Weather weather{};
};
struct Grant {
    Stock stock{};
};
/// Newcomers to the village nearest to the view.
struct Welcome {
    int settlers = 0;
};

}  // namespace colony
