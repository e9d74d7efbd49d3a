#pragma once

#include "sunlight.hpp"

#include <loam/sand_draw/sand_view.hpp>

namespace loam::detail {

struct PlacedLamp {
    Vec2 position{};
    Color color{};
    float radius = 0;
    float clearance = 0;

    friend bool operator==(const PlacedLamp&, const PlacedLamp&) = default;
};

/// Works out the light of a block of chunks from nothing but their optics. Red, green and blue are
/// the levels from what glows, and alpha is the sun's.
class LightField {
public:
    /// In chunks. No light comes from further away, so the result is exact this far inside a block.
    static constexpr int reach = 2;

    /// `most` is the extent of the largest block.
    explicit LightField(IVec2 most);

    void begin(IRect chunks);
    void set(IVec2 chunk, const ChunkOptics& optics, const SunRow& sun);
    /// Once every chunk is set.
    void solve(std::span<const PlacedLamp> lamps);
    /// Row by row.
    void read(IVec2 chunk, std::span<Color> into) const;

private:
    [[nodiscard]] std::size_t index_of(IVec2 spot) const {
        return static_cast<std::size_t>(spot.y + 1) * stride_ + spot.x + 1;
    }
    [[nodiscard]] IVec2 corner_of(IVec2 chunk) const {
        return (chunk - chunks_.position) * chunk_spots;
    }

    void shine_sun();
    template <class Cost>
    void set_costs(const Cost& cost_at);
    void spread(std::vector<Color>& levels, int rounds) const;
    [[nodiscard]] std::uint8_t share_reflected_at(std::size_t at) const;
    void reflect();
    void shine(const PlacedLamp& lamp, IVec2 quarter);

    IRect chunks_;
    IVec2 size_{};  // In spots. Around them lies a dark border, one spot wide.
    std::size_t stride_ = 0;
    std::vector<Color> levels_;
    std::vector<Color> echo_;
    std::vector<Color> costs_;  // Of entering a spot, for each channel.
    std::vector<std::uint8_t> loss_;
    std::vector<std::uint8_t> reflected_;
    std::vector<std::uint8_t> sun_;  // A row for each row of chunks.
};

}  // namespace loam::detail
