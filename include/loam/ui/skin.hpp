#pragma once

// How widgets look. A .skin file is this struct as JSON; docs/ui.md lists the styles.

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/media/text_layout.hpp>

#include <array>
#include <map>
#include <optional>
#include <string>

namespace loam {

class Assets;
struct Texture;

struct Skin {
    /// The built-in styles are made from these.
    struct Palette {
        Color panel = rgb(0x252940);
        Color control = rgb(0x3d4468);
        Color field = rgb(0x181a2b);
        Color text = rgb(0xf4f0e6);
        Color faint = rgb(0xa3a8c7);
        Color accent = rgb(0xffcd75);
        Color on_accent = rgb(0x2a1f16);
    };

    /// What differs under the pointer, while pressed, or when selected.
    struct Variant {
        std::optional<Color> fill{};
        std::optional<Color> border{};
        std::optional<Color> text{};
        std::optional<Handle<Texture>> image{};
    };

    /// What it leaves out comes from the style that it is `like`, or the built-in one of its name.
    struct Style {
        std::string like{};

        std::optional<Color> fill{};  ///< With an image, its tint.
        std::optional<Color> border{};
        std::optional<float> border_width{};
        std::optional<float> radius{};
        std::optional<Color> shadow{};

        std::optional<Handle<Texture>> image{};      ///< In place of fill, border and shadow.
        std::optional<std::array<int, 4>> slices{};  ///< Left, top, right and bottom, in texels.
        std::optional<float> image_scale{};

        std::optional<Vec2> padding{};
        std::optional<Vec2> least_size{};

        // These five hold for everything inside the widget too.
        std::optional<Color> text{};
        std::optional<Handle<Font>> font{};
        std::optional<float> size{};
        std::optional<bool> bold{};
        std::optional<Align> align{};

        Variant hover{};
        Variant pressed{};
        Variant selected{};
    };

    Palette palette{};
    Handle<Font> font{};
    std::array<Handle<Font>, 3> fallbacks{};
    float size = 16;
    float gap = 8;
    float radius = 6;
    std::map<std::string, Style> styles{};
};

/// Errors name `source` and the line.
[[nodiscard]] Result<Skin> decode_skin(std::span<const std::byte> bytes, std::string_view source);

/// A cache calls it by itself, to load .skin files. A missing or broken skin is the default one.
void add_default_loader(Assets& assets, Handle<Skin> tag);

}  // namespace loam
