#pragma once

#include <loam/gfx/camera.hpp>
#include <loam/gfx/text.hpp>
#include <loam/ui/skin.hpp>

namespace loam::detail {

enum class VisualState : std::uint8_t { normal, hover, pressed, selected };

/// A skin made ready for one window: no style has a gap left, and lengths are on whole pixels.
class Theme {
public:
    struct Look {
        Color fill = colors::transparent;
        Color border = colors::transparent;
        std::optional<Color> text{};
        Handle<Texture> image{};
        bool glows = false;  ///< A tint cannot brighten an image, so light is added to it.
    };

    struct Style {
        std::array<Look, 4> looks{};
        float border_width = 1;
        float radius = 0;
        Color shadow = colors::transparent;
        std::array<int, 4> slices{};
        float image_scale = 1;
        Vec2 padding{};
        Vec2 least_size{};

        std::optional<Handle<Font>> font{};
        std::optional<float> size{};
        std::optional<bool> bold{};
        std::optional<Align> align{};

        [[nodiscard]] const Look& look(VisualState visual_state = VisualState::normal) const {
            return looks.at(static_cast<std::size_t>(visual_state));
        }
        [[nodiscard]] bool has_background() const { return look().fill.a > 0; }
        [[nodiscard]] TextStyle applied_to(TextStyle outer) const;
    };

    struct Scale {
        float zoom = 1;
        float pixels_per_point = 1;
        bool for_phone = false;  ///< Controls are large enough for a finger, and rows wrap.

        friend bool operator==(const Scale&, const Scale&) = default;
    };

    /// True if anything has changed, which ends the life of every style that it gave out.
    bool follow(const Assets& assets, Handle<Skin> handle, Scale scale);

    /// A style that the skin lacks is logged once, and `usual` stands in for it.
    [[nodiscard]] const Style& style(std::string_view name, std::string_view usual = "plain");
    [[nodiscard]] const TextStyle& text() const { return text_; }
    [[nodiscard]] float gap() const { return gap_; }
    [[nodiscard]] bool is_for_phone() const { return scale_.for_phone; }
    /// The least width and height of a control.
    [[nodiscard]] float least_control() const { return scale_.for_phone ? points(44.0F) : 0; }
    /// Changes whenever `follow` returns true, and no other theme has the same.
    [[nodiscard]] std::uint64_t edition() const { return edition_; }

    /// From the lengths that code and skins state to window points.
    template <class Length>
    [[nodiscard]] Length points(Length length) const {
        return snap(length * scale_.zoom);
    }
    template <class Length>
    [[nodiscard]] Length snap(Length points) const {
        return glm::round(points * scale_.pixels_per_point) / scale_.pixels_per_point;
    }
    [[nodiscard]] float pixel() const { return 1 / scale_.pixels_per_point; }

private:
    [[nodiscard]] std::uint64_t revisions(const Assets& assets) const;
    void rebuild(const Skin& skin);
    void fit_to_window(Style& style) const;

    std::map<std::string, Style, std::less<>> styles_;
    std::vector<std::string> missing_;
    std::vector<Handle<Font>> fonts_;
    TextStyle text_;
    float gap_ = 0;

    Handle<Skin> skin_{};
    std::uint64_t revisions_ = 0;
    std::uint64_t edition_ = 0;
    Scale scale_;
};

}  // namespace loam::detail
