#pragma once

#include "draw_list.hpp"

#include <loam/gfx/renderer.hpp>

#include <array>
#include <span>
#include <vector>

namespace loam::detail {

/// What one camera sees, and in which order.
///
/// A visible sprite is written at its entity's index, and the pens' items follow the last entity.
/// So threads never share a place, and reading the places in turn merges their work in an order
/// that neither the threads nor a move between archetypes can change.
class Submission {
public:
    Submission(DrawList& list, const RendererOptions& options) : list_(list), options_(options) {}

    /// Culls the list's items and, unless `world` is null, its sprites.
    void submit(const World* world, const Pass& pass);
    /// The keys of what was submitted, from back to front. Call it once for each `submit`.
    [[nodiscard]] std::span<const SortKey> sort();

    [[nodiscard]] const Quad* quads() const { return quads_.data(); }
    [[nodiscard]] const Brush* brushes() const { return brushes_.data(); }
    /// The number of quads before culling.
    [[nodiscard]] std::size_t candidates() const { return candidates_; }

private:
    struct Segment {
        std::span<const Entity> entities;
        const Transform* transforms = nullptr;
        const Sprite* sprites = nullptr;
        bool done = false;
    };

    struct LayerView {
        Bounds visible;
        Sort sort;
    };

    void look_through(const Pass& pass);
    void make_room(std::size_t places);
    void submit_alone(const Segment& segment);
    /// False if it met a texture, shader or layer that only the main thread may introduce.
    [[nodiscard]] bool try_submit(const Segment& segment);
    void submit_items(std::size_t first_place);
    [[nodiscard]] std::span<SortKey> gather_keys();

    DrawList& list_;
    RendererOptions options_;
    std::array<LayerView, Layers::limit + 1> layers_{};  ///< By rank.
    bool by_texture_ = false;
    std::vector<Segment> segments_;
    std::size_t candidates_ = 0;

    std::size_t places_ = 0;
    std::vector<SortKey> keys_;  ///< Zero in a place with nothing to draw.
    std::vector<Quad> quads_;
    std::vector<Brush> brushes_;

    std::vector<SortKey> gathered_;
    std::vector<SortKey> spare_;
};

}  // namespace loam::detail
