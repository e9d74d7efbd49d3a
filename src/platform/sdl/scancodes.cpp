#include "scancodes.hpp"

#include <array>

namespace loam::sdl {
namespace {

constexpr std::array<SDL_Scancode, key_count> scancodes = [] {
    // Key follows the USB standard's order, as SDL does, but closes its gaps.
    struct Run {
        Key first_key;
        SDL_Scancode first;
        SDL_Scancode last;
    };
    constexpr std::array runs{
        Run{Key::a, SDL_SCANCODE_A, SDL_SCANCODE_BACKSLASH},
        Run{Key::semicolon, SDL_SCANCODE_SEMICOLON, SDL_SCANCODE_APPLICATION},
        Run{Key::left_control, SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI},
    };
    std::array<SDL_Scancode, key_count> table{};
    for (const Run& run : runs)
        for (int step = 0; step <= run.last - run.first; ++step)
            table.at(static_cast<int>(run.first_key) + step) =
                static_cast<SDL_Scancode>(run.first + step);
    return table;
}();

static_assert(scancodes[static_cast<int>(Key::backslash)] == SDL_SCANCODE_BACKSLASH);
static_assert(scancodes[static_cast<int>(Key::menu)] == SDL_SCANCODE_APPLICATION);
static_assert(scancodes[static_cast<int>(Key::right_super)] == SDL_SCANCODE_RGUI);

}  // namespace

SDL_Scancode scancode_of(Key key) {
    return scancodes[static_cast<int>(key)];
}

std::optional<Key> key_of(SDL_Scancode scancode) {
    // ISO keyboards have a code of their own for the key that US ones call backslash.
    if (scancode == SDL_SCANCODE_NONUSHASH) return Key::backslash;
    for (int key = 0; key < key_count; ++key)
        if (scancodes[key] == scancode) return static_cast<Key>(key);
    return std::nullopt;
}

}  // namespace loam::sdl
