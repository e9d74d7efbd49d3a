#pragma once

// Sprite sheets, as Aseprite exports them: a picture, and a JSON file that says where its frames
// are.

#include <loam/core/math.hpp>
#include <loam/core/result.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

struct Json;

struct Sheet {
    enum class Direction { forward, reverse, pingpong, pingpong_reverse };

    struct Frame {
        IRect region{};  ///< In the picture.
        IVec2 offset{};  ///< Where the region lay on the canvas, before it was trimmed.
        IVec2 canvas{};  ///< The frame's size before that.
        int milliseconds = 0;

        [[nodiscard]] bool trimmed() const { return region.size != canvas; }
    };

    /// A named run of frames.
    struct Tag {
        std::string name{};
        int from = 0;
        int to = 0;  ///< The last frame, which is included.
        Direction direction = Direction::forward;
        int repeat = 0;  ///< How often it plays; 0 is for ever.
    };

    /// A named area of the canvas, such as a hit box, that may move from frame to frame.
    struct Slice {
        /// It holds from its frame until the next key's.
        struct Key {
            int frame = 0;
            IRect bounds{};
            IRect center{};                ///< Of a nine-slice, relative to `bounds`; else empty.
            std::optional<IVec2> pivot{};  ///< Relative to `bounds`.
        };

        std::string name{};
        std::vector<Key> keys{};  ///< By frame.

        /// Null before the first key.
        [[nodiscard]] const Key* at(int frame) const;
    };

    /// The text in the "user data" of one of a frame's cels.
    struct Note {
        int frame = 0;
        std::string text{};
    };

    std::string image{};  ///< The picture's path, as `decode_sheet` found it.
    std::vector<Frame> frames{};
    std::vector<Tag> tags{};
    std::vector<Slice> slices{};
    std::vector<Note> notes{};

    [[nodiscard]] long long total_milliseconds() const;
};

/// As Aseprite spells it.
[[nodiscard]] std::string_view name_of(Sheet::Direction direction);

/// Whether a document is meant as a sheet, rather than as a game's own data. It may still be
/// broken.
[[nodiscard]] bool is_sheet(const Json& document);

/// Reads the hash form or the array form. `meta.image` is often missing or stale, so the picture is
/// the first that exists of: the PNG named like `path`, `meta.image`, and that file name beside
/// `path`. If there is none, `image` is the first, for whoever loads it to report.
[[nodiscard]] Result<Sheet> decode_sheet(std::span<const std::byte> bytes, std::string_view path);

}  // namespace loam
