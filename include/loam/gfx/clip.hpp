#pragma once

#include <loam/core/handle.hpp>
#include <loam/media/sheet.hpp>

namespace loam {

struct Texture;

/// The order in which a clip's frames are shown.
struct Playback {
    Sheet::Direction direction = Sheet::Direction::forward;
    int passes = 0;  ///< 0 is for ever. Each way of a ping-pong is a pass.
};

namespace playback {
inline constexpr Playback loop{};
inline constexpr Playback once{.passes = 1};
inline constexpr Playback reverse{Sheet::Direction::reverse};
inline constexpr Playback reverse_once{Sheet::Direction::reverse, 1};
/// It turns without showing the first or the last frame twice.
inline constexpr Playback ping_pong{Sheet::Direction::pingpong};
}  // namespace playback

/// Frames for an Animator to show. It is an asset: a tag of an Aseprite sheet, a JSON file that
/// holds a ClipGrid, or one given to `Assets::add`.
struct Clip {
    struct Frame {
        Handle<Texture> texture{};
        IRect region{};  ///< Empty means the whole texture.
        int milliseconds = 100;
        IVec2 offset{};  ///< Of a trimmed frame: where its region lay on the canvas.
        IVec2 canvas{};  ///< Of a trimmed frame: its size before. Else zero.
        /// Each is sent as a ClipEvent when the frame comes up.
        std::vector<std::string> events{};
    };

    std::vector<Frame> frames{};
    Playback playback{};
    std::vector<Sheet::Slice> slices{};  ///< Their keys count from the clip's first frame.

    /// Where a slice lies on the canvas in that frame, or null.
    [[nodiscard]] const Sheet::Slice::Key* slice(std::string_view name, int frame) const;
};

/// A run of equal cells, which are numbered row by row from 0.
struct ClipGrid {
    Handle<Texture> texture{};
    IVec2 cell{};  ///< Its size in texels.
    int first = 0;
    int count = 1;
    int columns = 0;                     ///< 0 if there is only one row.
    IVec2 margin{};                      ///< Where cell 0 starts.
    IVec2 spacing{};                     ///< Between cells.
    std::vector<int> milliseconds{100};  ///< For each frame; the last also serves those after it.
    Playback playback{};
    std::vector<Sheet::Note> events{};  ///< Their frames count from the clip's first.
};

/// Fails for numbers that make no grid, since those may come from a file.
[[nodiscard]] Result<Clip> clip_of(const ClipGrid& grid);
/// The frames of one of the sheet's tags, on `picture`.
[[nodiscard]] Clip clip_of(const Sheet& sheet, const Sheet::Tag& tag, Handle<Texture> picture);

}  // namespace loam
