#pragma once

// Where each picture lies in assets/sprites.png, for the generator and for the game.

#include <loam/core/math.hpp>

#include <cstdint>

namespace colony::sheet {

inline constexpr loam::IVec2 size{512, 1088};

/// Frames of one size, in rows that end at the sheet's right edge.
struct Strip {
    loam::IVec2 position{};
    loam::IVec2 frame_size{};
    int frames = 1;

    [[nodiscard]] loam::IRect operator[](int frame) const {
        const int columns = (size.x - position.x) / frame_size.x;
        return {position + frame_size * loam::IVec2{frame % columns, frame / columns}, frame_size};
    }
};

// A tile of ground lies between the middles of four cells. It shows one *border*, between a kind of
// ground and the next higher, with a bit for each corner that is the higher: 1 and 2 on top, and 4
// and 8 below. The first two borders have water, which moves.
inline constexpr int borders = 5;
inline constexpr int wet_borders = 2;
inline constexpr int ground_variants = 4;
inline constexpr int ripples = 4;
inline constexpr int tiles_of_border = 16 * ground_variants;

[[nodiscard]] constexpr int ground_frame(int border, int corners, int variant, int ripple = 0) {
    const int block = ripple == 0 ? border : borders + (ripple - 1) * wet_borders + border;
    return block * tiles_of_border + corners * ground_variants + variant;
}

inline constexpr Strip ground{{0, 0}, {16, 16}, 704};
// These three are in the order of the engine's autotiling.
inline constexpr Strip roads{{0, 352}, {16, 16}, 47};
inline constexpr Strip bridges{{0, 384}, {16, 16}, 16};
inline constexpr Strip walls{{0, 400}, {16, 28}, 16};

/// Four kinds of flower twice over, then two each of ferns, toadstools, shells and lilies.
inline constexpr Strip trinkets{{256, 384}, {16, 16}, 16};
inline constexpr Strip rocks{{256, 400}, {24, 20}, 3};
/// Two shapes, laden and then bare.
inline constexpr Strip bushes{{336, 400}, {20, 20}, 4};
inline constexpr Strip stump{{416, 400}, {20, 20}};
inline constexpr Strip sapling{{436, 400}, {20, 20}};

enum class Species : std::uint8_t { oak, old_oak, birch, maple, cherry, pine, fir, young_pine };
inline constexpr int species = 8;
/// Each species upright, and then bent by the wind.
inline constexpr Strip trees{{0, 432}, {32, 40}, 2 * species};

inline constexpr Strip huts{{0, 472}, {40, 44}, 6};
inline constexpr Strip store{{240, 472}, {40, 44}};
/// What shines at night, to lie over any hut and over the store.
inline constexpr Strip windows{{280, 472}, {40, 44}, 2};
inline constexpr Strip hearth{{360, 472}, {32, 32}, 4};
inline constexpr Strip lamp{{488, 472}, {12, 28}};

enum class Icon : std::uint8_t {
    hand,
    road,
    wall,
    lamp,
    hut,
    store,
    spade,
    settler,
    food,
    wood,
    sun,
    moon
};
inline constexpr Strip icons{{0, 520}, {16, 16}, 12};
inline constexpr Strip glow{{192, 520}, {16, 16}};
inline constexpr Strip heart{{224, 520}, {9, 8}};
inline constexpr Strip gull{{240, 520}, {13, 7}, 2};

// A settler's frames: for each load and each facing four steps, then two of picking and two of
// chopping. Seen from the side, they look to the right.
enum class Facing : std::uint8_t { down, up, side };
inline constexpr int loads = 3;
inline constexpr int steps = 4;
inline constexpr int first_picking = loads * 3 * steps;
inline constexpr int first_chopping = first_picking + 2;
inline constexpr int poses = first_chopping + 2;
inline constexpr int dyes = 8;
inline constexpr int faces = 3;

[[nodiscard]] constexpr int walking(int load, Facing facing, int step) {
    return (load * 3 + static_cast<int>(facing)) * steps + step;
}

[[nodiscard]] constexpr int settler_frame(int dye, int face, int pose) {
    return (dye * faces + face) * poses + pose;
}

inline constexpr Strip settlers{{0, 540}, {14, 20}, dyes * faces * poses};

}  // namespace colony::sheet
