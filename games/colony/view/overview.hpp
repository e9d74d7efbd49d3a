#pragma once

#include "view/tiles.hpp"

#include <loam/loam.hpp>

namespace colony {

/// The whole island as two pictures, made from its tiles: one to stand in for them from afar, where
/// they would be too many and would shimmer, and the minimap. It is a service, so that a restore
/// repaints only what has changed.
class Overview {
public:
    static constexpr auto picture = loam::Handle<loam::Texture>::of("overview");
    static constexpr auto minimap = loam::Handle<loam::Texture>::of("minimap");

    /// By Storey.
    using Maps = std::array<const loam::Tilemap*, 3>;

    /// Looks for changes in a part of the land, or in all of it if `island` is another than before.
    void refresh(const Maps& maps, std::uint64_t island, const loam::Draw& draw);

private:
    /// A tile's picture, made small.
    struct Thumbnail {
        loam::IVec2 offset{};  ///< From its cell's top left corner.
        loam::Image image;
    };

    void start(loam::IVec2 cells, loam::Assets& assets);
    void refresh_patch(loam::IVec2 patch, const Maps& maps, const loam::Draw& draw);
    void paint_tile(const Thumbnail& thumbnail, loam::IVec2 position);

    std::vector<Thumbnail> thumbnails_;  // By tile id.
    loam::Grid<std::uint64_t> painted_;  // For each patch, a hash of the tiles that it shows.
    loam::Image patch_;
    loam::Image small_patch_;
    std::optional<std::uint64_t> island_;
    int next_row_ = 0;
};

}  // namespace colony
